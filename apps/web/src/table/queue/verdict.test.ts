import { expect, test } from 'vitest';
import { placed } from './verdict.ts';

test.each([
  ['a tie-break puts its winner above an equal score', [20, 20, 7], [1], ['1: 1', '2: 0', '3: 2']],
  ['a shared win shares first place', [20, 20, 7], [0, 1], ['1: 0', '1: 1', '3: 2']],
  ['lower places with equal scores are shared', [20, 7, 7], [0], ['1: 0', '2: 1', '2: 2']],
])('%s', (_, scores, winners, places) => {
  const rows = scores.map((score, seat) => ({ seat, score }));
  expect(placed(rows, winners).map(({ place, seat }) => `${place}: ${seat}`)).toEqual(places);
});
