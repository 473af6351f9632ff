import { expect, test } from 'vitest';
import { placesOf } from './match.ts';

test('in a game with no `places` the winners are first, and equal scores share a place', () => {
  const match = { game: { scores: () => [5, 2, 9, 5] }, status: { over: true, winners: [1] } };
  expect(placesOf(match)).toEqual([3, 1, 2, 3]);
});
