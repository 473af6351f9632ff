import { expect, test } from 'vitest';
import { calibrate } from './calibration.ts';
import { weigh } from './review.ts';
import { confidence } from './simulator.ts';

test('a review keeps the three dearest mistakes and the two best choices, in the order of play', () => {
  const margins = [-2, 5, -9, 0.5, -3, 4, -7, 3, -0.5];
  const { decisions, ...totals } = weigh(margins, 1, (worth) => ({ made: { worth }, other: { worth: 0 } }));
  expect([decisions.map(({ margin }) => margin), totals]).toEqual([
    [5, -9, -3, 4, -7],
    { mistakes: 4, cost: 21 },
  ]);
});

test('forecasts are sorted into tenths', () => {
  const forecasts = [
    [0.1, false],
    [0.18, true],
    [1, true],
  ].map(([chance, happened]) => ({ chance, happened }));
  expect(calibrate(forecasts)).toEqual([
    { from: 0.1, count: 2, said: 0.14, happened: 0.5 },
    { from: 0.9, count: 1, said: 1, happened: 1 },
  ]);
});

test('a confidence interval is the Wilson one', () => {
  expect(confidence(81, 263).map((bound) => bound.toFixed(4))).toEqual(['0.2553', '0.3662']);
  expect(confidence(10, 10)[1]).toBe(1);
});
