import type { Device } from '@tableside/protocol';
import { t } from '../../words/you.ts';

export const nameOf = ({ browser, system }: Device): string =>
  browser && system ? t('device', { browser, system }) : (browser ?? system ?? t('device.unknown'));
