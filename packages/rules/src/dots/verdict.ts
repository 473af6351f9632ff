import type { Seat } from '../game.ts';
import { at, best } from '../lists.ts';
import { SEATS } from './model.ts';

export interface Verdict {
  /** One winner, or none. */
  winners: Seat[];
  /** Those with the fewest points: more than one means that the tie-break applied. */
  tied: Seat[];
}

/** Fewest points wins, then most games won. If that too is level, nobody wins (D8). */
export function verdict({ points, wins }: { points: number[]; wins: number[] }): Verdict {
  const tied = best(SEATS, (seat) => -at(points, seat));
  const leaders = best(tied, (seat) => at(wins, seat));
  return { winners: leaders.length === 1 ? leaders : [], tied };
}
