import { expect, test } from 'vitest';
import { rowsFor, VACANT_MS } from './offer-rows.ts';

/** The rows after each of these lists of offers, which come so many milliseconds apart. One that has gone is a dash. */
function rowsAfter(gapMs, ...lists) {
  let rows = [];
  for (const [step, list] of lists.entries())
    rows = rowsFor(
      [...list].map((id) => ({ from: 1, to: 0, id })),
      rows,
      step * gapMs,
    );
  return rows.map(({ offer, goneAt }) => (goneAt === undefined ? offer.id : '-')).join('');
}

test.each([
  ['no offer moves up', VACANT_MS, ['abc', 'ac', 'ac'], 'a-c'],
  ['a new offer does not take the place of one that has just gone', 100, ['ab', 'a', 'ac'], 'a-c'],
  ['a row that has stood empty is used again', VACANT_MS, ['abc', 'ac', 'acd'], 'adc'],
  ['empty rows at the end go', VACANT_MS, ['abc', 'a', 'a'], 'a'],
])('%s', (_, gapMs, lists, expected) => {
  expect(rowsAfter(gapMs, ...lists)).toBe(expected);
});
