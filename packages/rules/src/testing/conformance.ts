import { describe, expect, test } from 'vitest';
import { checksFor, tablesOf, trialOf } from '../conformance/index.ts';
import type { Specimen } from '../conformance/specimen.ts';
import { range } from '../lists.ts';

const MATCHES = 3;

/** The part of all steps in which these checks must have found something to compare. */
const LEAST_COMPARED = {
  'has a disguise that changes its secrets': 1 / 4,
  'keeps secrets out of its cues': 1 / 10,
};

export const seedsFor = (seats: number): number[] => range(MATCHES).map((number) => seats * 100 + number);

/** The tests that every game passes, at each player count and with each set of options. */
export function conformance(specimen: Specimen): void {
  const { name, version } = specimen.game;
  const { checks, unchecked } = checksFor(specimen);

  describe(`${name}, version ${version}`, () => {
    describe.each(tablesOf(specimen))('for %i with %j', (count, options) => {
      const trial = trialOf(specimen, count, options, seedsFor(count));
      for (const [title, check] of Object.entries(checks))
        test(title, () => {
          const compared = check(trial);
          if (title in LEAST_COMPARED)
            expect(compared).toBeGreaterThan(trial.steps.length * LEAST_COMPARED[title]);
        });
    });
    for (const title of unchecked)
      test(title, ({ skip }) => skip('Not checked: its specimen has no disguise'));
  });
}
