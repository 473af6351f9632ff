import { startMatch } from '@tableside/rules';
import { expectTrueChances, reviewConformance, seriesOf } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import * as folder from '../index.ts';
import { specimen } from '../tests/specimen.ts';
import * as coach from './coach.ts';

const [game] = folder.versions;
const start = game.view(startMatch(game, 2, {}, 'seed').state, 0);
function diving(air, depth, load) {
  const [me, other] = start.divers;
  const divers = [
    { ...me, depth, carried: Array(load).fill([2]) },
    { ...other, home: true },
  ];
  return { ...start, turn: 0, air, divers };
}

test('a last breath is read as the dice have it: three places from home with one chip takes a roll of four', () => {
  expect(coach.read(diving(0, 3, 1))).toEqual([expect.closeTo(6 / 9, 1), 1]);
  expect(coach.read(diving(0, 6, 1))).toEqual([0, 1]);
});

test('diving on with little air is a mistake, however the dice then fell', () => {
  const review = (dice) =>
    coach.review(
      [
        {
          view: diving(4, 6, 2),
          move: { type: 'roll', turnBack: false },
          cues: [{ type: 'roll', seat: 0, dice, load: 2 }],
        },
      ],
      0,
    );
  const [lucky, unlucky] = [review([3, 3]), review([1, 1])];
  expect(lucky.decisions).toMatchObject([
    { made: { chance: expect.toSatisfy((chance) => chance < 0.2) }, other: { move: { turnBack: true } } },
  ]);
  expect([lucky.decisions, lucky.pips, unlucky.pips]).toEqual([unlucky.decisions, 2, -2]);
});

reviewConformance(folder, specimen, {}, coach.review);

test('its chances come true about as often as they say', () =>
  expectTrueChances(seriesOf(folder, {}, ['strong', 'easy', 'halfway', 'random']), 60));
