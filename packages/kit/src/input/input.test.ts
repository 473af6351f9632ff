import { expect, test } from 'vitest';
import { readNumber } from './digits.ts';
import { Presses } from './presses.ts';

test.each([
  ['19', 19],
  ['1۹', 19],
  ['١٩', 19],
  ['１９', 19],
  ['१९', 19],
  ['𝟙𝟡', 19],
  [' 07\u200f ', 7],
  ['213', 213],
  ['', undefined],
  ['1 9', undefined],
  ['2.5', undefined],
  ['at 7', undefined],
])('"%s" reads as %s', (typed, number) => expect(readNumber(typed)).toBe(number));

test('a tap is an echo only when it is both soon and near', () => {
  const presses = new Presses();
  presses.tapped({ at: 0, x: 100, y: 100 });
  expect(presses.echoes({ at: 450, x: 110, y: 90 })).toBe(true);
  expect(presses.echoes({ at: 550, x: 100, y: 100 })).toBe(false);
  expect(presses.echoes({ at: 100, x: 140, y: 100 })).toBe(false);
});

test.each([
  ['Enter twice', ['Enter', 'Enter'], true],
  ['a space between words', [...'wait '], true],
  ['Enter after a sentence that ends in a number', [...'see you at 12345678901234567890', 'Enter'], true],
  ['Enter, Tab, Enter', ['Enter', 'Tab', 'Enter'], false],
  ['Enter after a word and Tab', [...'Ana', 'Tab', 'Enter'], false],
])('stray keys are told from aimed ones: %s', (_, keys, stray) => {
  const presses = new Presses();
  expect(keys.map((key, index) => presses.typed(key, index * 120)).at(-1)).toBe(stray);
});
