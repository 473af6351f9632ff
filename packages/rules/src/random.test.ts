import { expect, test } from 'vitest';
import { range } from './lists.ts';
import { hashOf } from './luck.ts';
import { Random, randomAt } from './random.ts';

const words = (random, count) => range(count).map(() => random.below(2 ** 32));

test('a step draws the words of its SHA-256 blocks, in order', () => {
  const hex = words(randomAt('seed', 3), 16).map((word) => word.toString(16).padStart(8, '0'));
  expect(hex.join('')).toBe(hashOf('seed:3:0') + hashOf('seed:3:1'));
});

test('a word that would bias the result is thrown away', () => {
  const source = [2 ** 32 - 1, 4];
  expect(new Random(() => source.shift()).below(3)).toBe(1);
});

test('every order of a shuffle is about as likely', () => {
  const counts = {};
  for (const step of range(6000)) {
    const order = randomAt('seed', step).shuffle(['a', 'b', 'c']).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test('picking from nothing is a bug, not a hang', () => {
  expect(() => randomAt('seed', 0).pick([])).toThrow(RangeError);
});
