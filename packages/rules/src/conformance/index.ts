// The suite that every game passes. `tableside check` and this repository's tests both run it.
import { range } from '../lists.ts';
import { CHECKS, type Checks } from './checks.ts';
import { OPENNESS_CHECKS, SECRECY_CHECKS } from './secrecy.ts';
import type { Specimen } from './specimen.ts';

export { MOST_SEATS, trialOf } from './checks.ts';
export { sentDifference } from './difference.ts';
export { Flaw } from './flaw.ts';
export { randomMatch } from './matches.ts';
export { deepFreeze, probe } from './probe.ts';
export { twinsOf } from './secrecy.ts';

/** The checks that a game can be put to, and the titles of those that it cannot. */
export const checksFor = ({ disguise }: Specimen): { checks: Checks; unchecked: string[] } =>
  disguise
    ? { checks: { ...CHECKS, ...SECRECY_CHECKS }, unchecked: [] }
    : { checks: { ...CHECKS, ...OPENNESS_CHECKS }, unchecked: Object.keys(SECRECY_CHECKS) };

/** Every player count, with every set of options. */
export const tablesOf = ({ game: { seats }, options }: Specimen): [seats: number, options: object][] =>
  range(seats.max + 1)
    .slice(seats.min)
    .flatMap((count) => options.map((chosen): [number, object] => [count, chosen]));
