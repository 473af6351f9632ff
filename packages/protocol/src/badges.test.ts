import { expect, test } from 'vitest';
import { badgesOf } from './badges.ts';

test.each([
  [
    [undefined, undefined],
    ['fox', 'hummingbird'],
  ],
  [
    ['owl', 'owl', undefined],
    ['owl', 'hummingbird', 'duck'],
  ],
  [
    [undefined, undefined, 'fox'],
    ['duck', 'hummingbird', 'fox'],
  ],
])('seats that want %j are given %j', (wanted, given) => {
  expect(badgesOf(wanted)).toEqual(given);
});
