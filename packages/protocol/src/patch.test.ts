import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, NO_CHANGE, patched } from './patch.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, true, 'a'),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', '='), tie('value'), { noNullPrototype: true }),
  ),
}));
const overTheWire = (patch) => (patch === undefined ? patch : JSON.parse(JSON.stringify(patch)));

test('a patch turns one value into the other and leaves the first alone', () => {
  const property = fc.property(value, value, (before, after) => {
    const copy = structuredClone(before);
    expect(patched(before, overTheWire(diff(before, after)))).toEqual(after);
    expect(before).toEqual(copy);
    expect(diff(before, copy)).toBeUndefined();
    expect(patched(before, overTheWire(NO_CHANGE))).toBe(before);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test('a patch holds only what changed', () => {
  expect(diff({ turn: 0, added: [1, 1], list: [4] }, { turn: 1, added: [2, 1], list: [4, 5] })).toEqual([
    'turn',
    1,
    'added',
    [0, 2],
    'list',
    [1, 5],
  ]);
});

test('an undefined item counts as null, as it does in JSON', () => {
  expect(diff([7], [undefined])).toEqual([0, null]);
  expect(diff([], [undefined])).toEqual([0, null]);
  expect(diff([undefined, null], [null, undefined])).toBeUndefined();
});
