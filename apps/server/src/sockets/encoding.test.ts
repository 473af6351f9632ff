import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeUpdate } from './encoding.ts';

test('an update is encoded as itself, however like the last it is', () => {
  // So few values that neighbours are often equal, or differ in one place.
  const parts = [
    null,
    0,
    '0',
    [],
    [0],
    [[]],
    [0, 0],
    [null],
    [undefined],
    {},
    { a: undefined },
    { a: 0 },
    { a: null },
    { b: 0 },
    { 0: 0 },
    { a: 0, b: 0 },
    { b: 0, a: 0 },
    new Date(0),
    new Date(1),
  ];
  const part = fc.constantFrom(...parts).map((value) => structuredClone(value));
  const update = fc
    .tuple(part, fc.array(part, { maxLength: 1 }))
    .map(([patch, rare]) => [1, 1, patch, [], ...rare]);
  fc.assert(
    fc.property(fc.array(update, { minLength: 100 }), (updates) => {
      expect(updates.map(encodeUpdate)).toEqual(updates.map((each) => `2${JSON.stringify(['u', ...each])}`));
    }),
    { seed: 1 },
  );
});
