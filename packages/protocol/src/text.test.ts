import { expect, test } from 'vitest';
import { readCode } from './room-code.ts';
import { joinSchema } from './schemas.ts';

const FAMILY = '👨‍👩‍👧‍👦';

test.each([
  ['  sam \t', 'sam'],
  ['Zoe\u0308', 'Zoë'],
  ['a\u0000b\nc', 'ab c'],
  ['\u202Eevil', 'evil'],
  ['Robin \u200D', 'Robin'],
  ['I \u2764\uFE0F', 'I \u2764\uFE0F'],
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

test.each([
  [' kcd-3 47 ', 'KCD347'],
  ['KCD–347', 'KCD347'],
  ['KCD34', undefined],
  ['KCD340', undefined],
])('the code %j is read as %j', (typed, code) => {
  expect(readCode(typed)).toBe(code);
});
