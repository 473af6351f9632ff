// A finished match, worked out from its record. This is the one door through which a page loads a game's whole rules.
import './jitless.ts';
import type { GameUi } from '@tableside/kit';
import {
  cuesFor,
  replay,
  type MatchRecord,
  type Replay,
  type ReplayFrame,
  type Result,
  type Witness,
} from '@tableside/rules';
import { loadFolder } from '../games/games.ts';

export { MAX_RECORD_BYTES, readRecord } from '@tableside/rules';

export { loadFolder };

export const check = async (record: MatchRecord, witness?: Witness): Promise<Result<Replay>> =>
  replay(record, (await loadFolder(record.game, record.edition))?.versions ?? [], witness);

const bySeat = (rows: number[][]): number[][] =>
  (rows[0] ?? []).map((_, seat) => rows.map((row) => row[seat] ?? 0));

export const scoreLines = (frames: ReplayFrame[]): number[][] =>
  bySeat(frames.map(({ match }) => match.game.scores(match.state)));

/** Each seat's running total of luck. */
export function luckLines(frames: ReplayFrame[], seats: number, ui: GameUi): number[][] {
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
