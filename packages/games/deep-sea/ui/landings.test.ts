import { expect, test } from 'vitest';
import { landingsOf } from './landings.ts';

const diver = (depth, heading = 'down', load = 0) => ({ depth, heading, carried: Array(load).fill([1]) });

test.each([
  ['from the submarine, hopping a diver', [diver(0), diver(3)], ['2: 2', '3: 4', '4: 5', '5: 6', '6: 7']],
  ['near the end, either way', [diver(8), diver(10)], ['2-6: 9', '2: 6', '3: 5', '4: 4', '5: 3', '6: 2']],
  ['laden, on the way home', [diver(2, 'up', 3)], ['0: 2', '1: 1', '2-3: 0']],
])('each roll’s landing %s', (_, divers, expected) => {
  const landings = landingsOf({ path: Array(10).fill([1]), divers }, 0);
  expect(
    landings.map(({ least, most, depth }) => `${least === most ? least : `${least}-${most}`}: ${depth}`),
  ).toEqual(expected);
});
