import { isNotice, type LogLine, type NoticeKind } from '@tableside/protocol';
import type { GameUi, Voice } from '../games/contract.ts';
import { isolated } from '../language/isolated.ts';
import type { Sound } from '../sound/sounds.ts';
import { t } from './text.ts';

const NOTICE_SOUNDS: Partial<Record<NoticeKind, Sound>> = {
  joined: 'join',
  sat: 'join',
  watching: 'join',
  returned: 'join',
  paused: 'pause',
  resumed: 'round-start',
  started: 'round-start',
};

export const sentenceOf = (line: LogLine, ui: GameUi, voice: Voice): string | undefined =>
  isNotice(line) ? t(`notice.${line.kind}`, { name: isolated(line.name ?? '') }) : ui.describe(line, voice);

export const soundOf = (line: LogLine, ui: GameUi, voice: Voice): Sound | undefined =>
  isNotice(line) ? NOTICE_SOUNDS[line.kind] : ui.sound(line, voice);
