import { at, best, placesBy, type Seat } from '@tableside/rules';
import { SEATS, type Rules } from './model.ts';

export interface Verdict {
  /** One winner or none, except at Warm. */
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

/** Fewest points wins, then most games won. If that too is level nobody wins, or at Warm they share the win (D8, W6). */
export function verdict(tally: Tally, rules?: Rules): Verdict {
  const { tied, leaders } = contest(tally, SEATS);
  return { winners: leaders.length === 1 || rules === 'warm' ? leaders : [], tied };
}

export const places = (tally: Tally): number[] =>
  placesBy(SEATS.length, (among) => contest(tally, among).leaders);
