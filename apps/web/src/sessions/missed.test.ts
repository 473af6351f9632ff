import { expect, test } from 'vitest';
import { missed } from './missed.ts';

test.each([
  ['abc', 'abc', ''],
  ['abc', 'abcde', 'de'],
  ['abc', 'bcde', 'de'],
  ['abc', 'ac', ''],
  ['abc', 'acd', 'd'],
  ['', 'ab', 'ab'],
  ['abc', 'xyz', 'xyz'],
])('between "%s" and "%s", "%s" was missed', (before, after, lines) =>
  expect(missed([...before], [...after])).toEqual([...lines]),
);
