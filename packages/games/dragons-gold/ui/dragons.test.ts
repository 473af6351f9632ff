import { expect, test } from 'vitest';
import { DRAGONS } from '../rules/index.ts';
import { looksOf } from './dragons.ts';
import { dragonName } from './names.ts';

test.each([
  ['name', dragonName],
  ['colour', (id) => looksOf(id).colour],
  ['shape', (id) => JSON.stringify({ ...looksOf(id), colour: null })],
])('no two dragons have the same %s', (_, of) => {
  expect(new Set(DRAGONS.map((_dragon, id) => of(id))).size).toBe(DRAGONS.length);
});
