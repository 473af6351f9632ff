import { expect, test } from 'vitest';
import { readCode } from './room-code.ts';
import { joinSchema } from './schemas.ts';
import { distinctName } from './text.ts';

const FAMILY = '👨‍👩‍👧‍👦';

test.each([
  ['  sam \t', 'sam'],
  ['Zoe\u0308', 'Zoë'],
  ['a\u0000b\nc', 'ab c'],
  ['\u202Eevil', 'evil'],
  ['<b>Bo</b>', '<b>Bo</b>'],
  ['مريم', 'مريم'],
  ['\ud800x', '\uFFFDx'],
  [FAMILY.repeat(24), FAMILY.repeat(24)],
])('the name %j becomes %j', (typed, name) => {
  expect(joinSchema.parse({ name: typed }).name).toBe(name);
});

test.each([
  ['   ', 'visible'],
  ['\u200D\u3164\u2800', 'visible'],
  ['a'.repeat(25), 'at most 24'],
  ['a'.repeat(500), 'at most 24'],
  [FAMILY.repeat(25), 'at most 24'],
  [`a${'\u0301'.repeat(1000)}`, 'at most 24'],
  [7, 'must be text'],
])('bad name %# is refused with its cause', (name, message) => {
  expect(joinSchema.safeParse({ name }).error.issues[0].message).toContain(message);
});

test('a name already at the table gets a number, within the limit', () => {
  expect(distinctName('sam', ['Sam', 'Sam 2'])).toBe('sam 3');
  expect(distinctName('Ｓam\u200D', ['Sam'])).toBe('Ｓam\u200D 2');
  expect(distinctName('a'.repeat(24), ['a'.repeat(24)])).toBe(`${'a'.repeat(22)} 2`);
});

test.each([
  [' kcd-3 47 ', 'KCD347'],
  ['KCD–347', 'KCD347'],
  ['KCD34', undefined],
  ['KCD340', undefined],
])('the code %j is read as %j', (typed, code) => {
  expect(readCode(typed)).toBe(code);
});
