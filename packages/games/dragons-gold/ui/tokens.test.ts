import { expect, test } from 'vitest';
import { follow } from './tokens.ts';

const placesOf = (tokens) => tokens.map(({ colour, place }) => `${colour} ${place}`);
const start = follow([], { pile: { gold: 3, red: 1 }, shares: [{}, {}] });

test('the stone that was dragged is the one that moves', () => {
  const moved = follow(start, { pile: { gold: 2, red: 1 }, shares: [{}, { gold: 1 }] }, { goes: 0 });
  expect(placesOf(moved)).toEqual(['gold 1', 'gold pile', 'gold pile', 'red pile']);
});

test('a new split moves only the stones that it must', () => {
  const first = follow(start, { pile: { red: 1 }, shares: [{ gold: 2 }, { gold: 1 }] });
  const second = follow(first, { pile: {}, shares: [{ gold: 1, red: 1 }, { gold: 2 }] });
  expect(placesOf(first)).toEqual(['gold 0', 'gold 0', 'gold 1', 'red pile']);
  expect(placesOf(second)).toEqual(['gold 0', 'gold 1', 'gold 1', 'red 0']);
});

test('the stone in a player’s hand stays while another of its colour can go', () => {
  const moved = follow(start, { pile: { gold: 1, red: 1 }, shares: [{}, { gold: 2 }] }, { stays: 2 });
  expect(placesOf(moved)).toEqual(['gold 1', 'gold 1', 'gold pile', 'red pile']);
});
