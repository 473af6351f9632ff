import type { GameUi, Sound, Voice } from '@tableside/kit';
import { isolated } from '@tableside/kit/shell';
import { isNotice, type LogLine, type NoticeKind } from '@tableside/protocol';
import { t } from '../../words/table.ts';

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
  isNotice(line)
    ? t(`notice.${line.kind}`, { name: isolated(line.name ?? ''), former: isolated(line.former ?? '') })
    : ui.describe(line, voice);

export const soundOf = (line: LogLine, ui: GameUi, voice: Voice): Sound | undefined =>
  isNotice(line) ? NOTICE_SOUNDS[line.kind] : ui.sound(line, voice);
