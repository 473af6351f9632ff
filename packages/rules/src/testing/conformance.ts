import { describe, test } from 'vitest';
import { range } from '../lists.ts';
import { CHECKS, trialOf, type Checks } from './checks.ts';
import { OPENNESS_CHECKS, SECRECY_CHECKS } from './secrecy.ts';
import type { Specimen } from './specimen.ts';

/** The checks that a game can be put to, and the titles of those that it cannot. */
export const checksFor = ({ disguise }: Specimen): { checks: Checks; unchecked: string[] } =>
  disguise
    ? { checks: { ...CHECKS, ...SECRECY_CHECKS }, unchecked: [] }
    : { checks: { ...CHECKS, ...OPENNESS_CHECKS }, unchecked: Object.keys(SECRECY_CHECKS) };

/** The tests that every game passes, at each player count and with each set of options. */
export function conformance(specimen: Specimen): void {
  const { name, version, seats } = specimen.game;
  const counts = range(seats.max + 1).slice(seats.min);
  const tables = counts.flatMap((count) => specimen.options.map((options) => [count, options] as const));
  const { checks, unchecked } = checksFor(specimen);

  describe(`${name}, version ${version}`, () => {
    describe.each(tables)('for %i with %j', (count, options) => {
      const trial = trialOf(specimen, count, options);
      for (const [title, check] of Object.entries(checks)) test(title, () => check(trial));
    });
    for (const title of unchecked)
      test(title, ({ skip }) => skip('Not checked: its specimen has no disguise'));
  });
}
