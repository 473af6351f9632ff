import { seriesOf, winRate } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import * as folder from '../index.ts';

test('at Hunt the strong bot beats three random ones', () => {
  const series = seriesOf(folder, { rules: 'hunt' }, ['strong', 'random', 'random', 'random']);
  expect(winRate(series, 60)).toBeGreaterThanOrEqual(0.95);
});

test.each([
  ['easy', 'random', 0.6],
  ['strong', 'notes', 0.35],
])('at Warm the %s bot wins most games against three %s players', (bot, rival, rate) => {
  const series = seriesOf(folder, { rules: 'warm', games: 1 }, [bot, rival, rival, rival]);
  expect(winRate(series, 60)).toBeGreaterThanOrEqual(rate);
});
