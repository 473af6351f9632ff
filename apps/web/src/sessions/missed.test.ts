import { expect, test } from 'vitest';
import { missed } from './missed.ts';

/** A line for each letter. Their writer may have been renamed meanwhile. */
const chatOf = (letters, name) => [...letters].map((text) => ({ member: 'm1', at: 1, name, text }));

test.each([
  ['abc', 'abc', ''],
  ['abc', 'abcde', 'de'],
  ['abc', 'bcde', 'de'],
  ['abc', 'ac', ''],
  ['abc', 'acd', 'd'],
  ['', 'ab', 'ab'],
  ['abc', 'xyz', 'xyz'],
])('between "%s" and "%s", "%s" was missed', (before, after, lines) =>
  expect(missed(chatOf(before, 'Ana'), chatOf(after, 'Anna'))).toEqual(chatOf(lines, 'Anna')),
);
