import { at, best, placesBy, type Seat } from '@tableside/rules';
import { SEATS } from './model.ts';

export interface Verdict {
  /** One winner, or none. */
  winners: Seat[];
  /** Those with the fewest points: more than one means that the tie-break applied. */
  tied: Seat[];
}

interface Tally {
  points: number[];
  wins: number[];
}

function contest({ points, wins }: Tally, among: readonly Seat[]): { tied: Seat[]; leaders: Seat[] } {
  const tied = best(among, (seat) => -at(points, seat));
  return { tied, leaders: best(tied, (seat) => at(wins, seat)) };
}

/** Fewest points wins, then most games won. If that too is level, nobody wins (D8). */
export function verdict(tally: Tally): Verdict {
  const { tied, leaders } = contest(tally, SEATS);
  return { winners: leaders.length === 1 ? leaders : [], tied };
}

export const places = (tally: Tally): number[] =>
  placesBy(SEATS.length, (among) => contest(tally, among).leaders);
