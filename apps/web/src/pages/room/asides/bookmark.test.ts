import { LIMITS } from '@tableside/protocol';
import { range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { bookmarkOf, linesSince } from './bookmark.ts';

const logOf = (count, lineAt = (index) => index) =>
  range(count)
    .map((index) => ({ type: 'line', says: lineAt(index) }))
    .slice(-LIMITS.logKept);

test.each([
  [0, 3, 3],
  [5, 5, 0],
  [20, 31, 11],
  [95, 130, 35],
  [300, 307, 7],
  [300, 500, 100],
])('from %i lines to %i, %i are new', (before, after, count) => {
  expect(linesSince(logOf(after), bookmarkOf(logOf(before)))).toBe(count);
});

test('lines that are all alike are still counted', () => {
  const alike = () => 'pass';
  expect(linesSince(logOf(30, alike), bookmarkOf(logOf(20, alike)))).toBe(10);
});
