import { seriesOf, winRate } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import * as folder from '../index.ts';

test.each([
  ['random', 0.75],
  ['halfway', 0.6],
])('the strong bot beats three %s ones', (rival, rate) => {
  expect(winRate(seriesOf(folder, {}, ['strong', rival, rival, rival]), 60)).toBeGreaterThanOrEqual(rate);
});
