import { boutSteps, range, startMatch } from '@tableside/rules';
import { expectTrueChances, reviewConformance, seriesOf, storyOf } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import * as folder from '../../index.ts';
import { specimen } from '../../tests/specimen.ts';
import * as coach from './coach.ts';

const HUNT = { rules: 'hunt', games: 2 };
const [game] = folder.versions;
const state = {
  ...startMatch(game, 4, HUNT, 'seed').state,
  turn: 0,
  sets: [
    [1, 2, 3],
    [4, 5, 6, 7],
    [7, 8, 9, 20],
    [7, 10, 11, 4],
  ],
};

test('a found number that two players hold is counted once', () => {
  expect(coach.read(game.view(state, 'spectator'))).toEqual([8, 7, 8, 7]);
});

test.each([
  [7, 'sure', 1],
  [20, 'miss', 0],
  [12, 'guess', 1 - (12 / 14) ** 3],
])('adding %i is a %s', (number, kind, worth) => {
  expect(coach.appraise(game.view(state, 0), 0, { type: 'add', number })).toMatchObject({
    kind,
    worth: expect.closeTo(worth),
  });
});

test('in Classic no choice is judged, and each seat opened the games that it won', () => {
  const steps = boutSteps(seriesOf(folder, { games: 4 }, Array(4).fill('random')), 0);
  const reviews = range(4).map((seat) => coach.review(storyOf(steps, seat), seat));
  expect(reviews.flatMap(({ decisions }) => decisions)).toEqual([]);
  expect(reviews.map(({ opened }) => opened)).toEqual(steps.at(-1).match.state.wins);
});

reviewConformance(folder, specimen, HUNT, coach.review);

test('its chances come true about as often as they say', () =>
  expectTrueChances(seriesOf(folder, HUNT, ['strong', 'easy', 'easy', 'random']), 300));
