import { expect, test } from 'vitest';
import { games } from './games.ts';
import { conformance, specimens } from './testing/index.ts';

test('every game has a specimen', () => {
  expect(specimens.map(({ game }) => game)).toEqual(games);
});

for (const specimen of specimens) conformance(specimen);
