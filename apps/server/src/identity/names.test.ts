import { joinSchema } from '@tableside/protocol';
import { expect, test } from 'vitest';
import { distinctName } from './names.ts';

const given = (typed, ...taken) => distinctName(joinSchema.parse({ name: typed }).name, taken);

test.each([
  ['robin', 'Robin'],
  ['Robin \u200D', 'Robin'],
  ['Robin\u200D', 'Robin'],
  ['Robin\u2800', 'Robin'],
  ['\u3164 Robin', 'Robin'],
  ['R\u043Ebin', 'Robin'],
  ['R\u03BFbin', 'robin'],
  ['R0bin', 'Robin'],
  ['Ｒobin', 'Robin'],
  ['\u0412en', 'Ben'],
  ['lan', 'Ian'],
  ['Ana \u200D Lee', 'Ana Lee'],
])('%j reads like %j, and gets a number', (typed, taken) => {
  expect(given(typed, taken)).toMatch(/ 2$/);
});

test.each([
  ['Zoë', 'Zoe'],
  ['Robyn', 'Robin'],
  ['Lan', 'Ian'],
  ['Борис', 'Boris'],
  ['さくら', 'サクラ'],
])('%j can be told from %j', (typed, taken) => {
  expect(given(typed, taken)).toBe(typed);
});

test('the number is the first that is free, and keeps the name within the limit', () => {
  expect(given('sam', 'Sam', 'Sam 2')).toBe('sam 3');
  expect(given('a'.repeat(24), 'a'.repeat(24))).toBe(`${'a'.repeat(22)} 2`);
});
