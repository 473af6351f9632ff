import { about } from '@tableside/rules/deep-sea';
import type { Listing } from '../contract.ts';
import { t } from '../text.ts';

export const listing: Listing = {
  ...about,
  line: t('deep-sea.line'),
  credit: t('deep-sea.credit'),
  minutes: 25,
  modes: [],
  fields: [],
  cover: () => import('./Cover.svelte'),
  load: () => import('./ui.ts'),
};
