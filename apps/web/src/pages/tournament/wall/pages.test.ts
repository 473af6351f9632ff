import { range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { pageOf } from './pages.ts';

test('a cycle shows everything once, on pages that are neither empty nor overfull', () => {
  for (const length of range(130).slice(1)) {
    const { pages } = pageOf(range(length), 8, 0);
    const shown = range(pages).map((turn) => pageOf(range(length), 8, turn + pages).items);
    expect(shown.flat()).toEqual(range(length));
    expect(shown.filter((items) => items.length === 0 || items.length > 8)).toEqual([]);
  }
});
