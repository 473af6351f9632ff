import { at, best, placesBy, range, type Seat } from '@tableside/rules';
import { levelsOf, worthOf, type Chip } from './model.ts';

export interface Verdict {
  /** More than one for a draw. */
  winners: Seat[];
  /** Those with the highest total: more than one means that the tie-break applied. */
  tied: Seat[];
  /** The level that the tie-break counted; 0 if the tied players banked nothing. */
  level: number;
}

/** The highest total wins. A tie goes to whoever has most chips of the deepest level among those tied (S16, S17). */
export function verdict(divers: readonly { banked: Chip[] }[], among = range(divers.length)): Verdict {
  const bankedBy = (seat: Seat): Chip[] => at(divers, seat).banked;
  const tied = best(among, (seat) => worthOf(bankedBy(seat)));
  const level = Math.max(0, ...levelsOf(tied.flatMap(bankedBy)));
  const winners = best(tied, (seat) => bankedBy(seat).filter((chip) => chip.level === level).length);
  return { winners, tied, level };
}

export const places = (divers: readonly { banked: Chip[] }[]): number[] =>
  placesBy(divers.length, (among) => verdict(divers, among).winners);
