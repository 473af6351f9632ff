import { expect, test } from 'vitest';
import { places as deepSea } from './deep-sea/verdict.ts';
import { places as dots } from './dots/verdict.ts';
import { placesOf } from './match.ts';

test('places at Dots go by fewest points, and then by most games won', () => {
  expect(dots({ points: [30, 20, 30, 30], wins: [0, 1, 2, 0] })).toEqual([3, 1, 2, 3]);
});

test('places at Deep Sea go by most points, and then by the deepest chips', () => {
  const chips = (...pairs) => ({ banked: pairs.map(([level, value]) => ({ level, value })) });
  expect(deepSea([chips([2, 4], [2, 4]), chips([4, 15]), chips([3, 8]), chips()])).toEqual([3, 1, 2, 4]);
});

test('otherwise the winners are first, and equal scores share a place', () => {
  const match = { game: { scores: () => [5, 2, 9, 5] }, status: { over: true, winners: [1] } };
  expect(placesOf(match)).toEqual([3, 1, 2, 3]);
});
