// The one door through which a page loads the whole rules package.
import './jitless.ts';
import { cuesFor, type Frame } from '@tableside/rules';
import type { GameUi } from '../games/contract.ts';

export { MAX_RECORD_BYTES, readRecord, replay as check } from '@tableside/rules';

const bySeat = (rows: number[][]): number[][] =>
  (rows[0] ?? []).map((_, seat) => rows.map((row) => row[seat] ?? 0));

export const scoreLines = (frames: Frame[]): number[][] =>
  bySeat(frames.map(({ match }) => match.game.scores(match.state)));

/** Each seat's running total of luck. */
export function luckLines(frames: Frame[], seats: number, ui: GameUi): number[][] {
  const totals = Array<number>(seats).fill(0);
  const rows = frames.map(({ cues }) => {
    for (const cue of cuesFor(cues, 'spectator')) {
      const luck = ui.luck?.(cue);
      if (luck) totals[luck.seat] = (totals[luck.seat] ?? 0) + luck.amount;
    }
    return [...totals];
  });
  return bySeat(rows);
}
