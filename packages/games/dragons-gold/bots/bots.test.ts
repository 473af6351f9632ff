import { boutSteps, cuesFor, range } from '@tableside/rules';
import { seriesOf, winRate } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import * as folder from '../index.ts';

test('the strong bot beats three random ones', () => {
  expect(winRate(seriesOf(folder, {}, ['strong', 'random', 'random', 'random']), 60)).toBeGreaterThanOrEqual(
    0.5,
  );
});

test('bots place, bargain, steal, trade and play cards', () => {
  const series = seriesOf(folder, {}, Array(4).fill('strong'));
  const cues = range(8)
    .flatMap((number) => boutSteps(series, number))
    .flatMap((step) => cuesFor(step.cues, 0));
  expect([...new Set(cues.map(({ type }) => type))]).toEqual(
    expect.arrayContaining(['place', 'propose', 'deal', 'steal', 'peek', 'trade', 'card']),
  );
});
