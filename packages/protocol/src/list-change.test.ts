import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listChange, withListChange } from './list-change.ts';

test('a change turns one list into the other, unless items were only added at the end', () => {
  const list = fc.subarray([...'abcdefgh']);
  const property = fc.property(list, list, (before, after) => {
    const change = listChange(before, after, String);
    if (change) expect(withListChange(before, change)).toEqual(after);
    else expect(after.slice(0, before.length)).toEqual(before);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
