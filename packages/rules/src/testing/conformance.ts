import { describe, test } from 'vitest';
import { range } from '../lists.ts';
import { CHECKS, trialOf } from './checks.ts';
import type { Specimen } from './specimen.ts';

/** The tests that every game passes, at each player count and with each set of options. */
export function conformance(specimen: Specimen): void {
  const { name, seats } = specimen.game;
  const counts = range(seats.max + 1).slice(seats.min);
  const tables = counts.flatMap((count) => specimen.options.map((options) => [count, options] as const));

  describe.each(tables)(`${name} for %i with %j`, (count, options) => {
    const trial = trialOf(specimen, count, options);
    for (const [title, check] of Object.entries(CHECKS)) test(title, () => check(trial));
  });
}
