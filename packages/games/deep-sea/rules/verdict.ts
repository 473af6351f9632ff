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

/** The tie-break decides only who wins. Below the winners, equal scores share a place (S17). */
export function places(divers: readonly { banked: Chip[] }[]): number[] {
  const isEveryone = (among: Seat[]): boolean => among.length === divers.length;
  return placesBy(divers.length, (among) => verdict(divers, among)[isEveryone(among) ? 'winners' : 'tied']);
}
