import { expect, test } from 'vitest';
import { score } from './score.ts';

const totals = (...hoards) => score(hoards).map(({ total }) => total);
const SET = { blue: 1, green: 1, purple: 1, yellow: 1, white: 1 };

test('metals, majorities, a set and the diamond (G18 to G20)', () => {
  const hoards = [
    { ...SET, gold: 3, silver: 2, blue: 4 },
    { black: 1, blue: 6, red: 2 },
    { green: 3, white: 1, silver: 5 },
    { purple: 2, yellow: 1, gold: 1 },
  ];
  expect(totals(...hoards)).toEqual([26, 17, 15, 13]);
  expect(score(hoards)[0]).toMatchObject({
    majorities: ['blue'],
    points: { gold: 9, silver: 2, majorities: 10, sets: 5 },
  });
});

test.each([
  [3, 8],
  [4, 10],
  [5, 12],
  [6, 12],
])('with %i players a majority scores %i (G19)', (players, points) => {
  expect(totals({ white: 1 }, ...Array(players - 1).fill({}))[0]).toBe(points);
});

test("the diamond's holder scores no set (G20)", () => {
  expect(totals({ ...SET, black: 1 }, {}, {})).toEqual([15, 0, 0]);
});
