import { seriesOf, winRate } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import * as folder from '../index.ts';

test('at Hunt the strong bot beats three random ones', () => {
  const series = seriesOf(folder, { rules: 'hunt' }, ['strong', 'random', 'random', 'random']);
  expect(winRate(series, 60)).toBeGreaterThanOrEqual(0.95);
});
