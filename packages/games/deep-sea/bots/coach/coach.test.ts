import { boutSteps, cuesFor, forecastsOf, range, startMatch, sum } from '@tableside/rules';
import { expectTrueChances, reviewConformance, seriesOf, storyOf } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import * as folder from '../../index.ts';
import { specimen } from '../../tests/specimen.ts';
import { optionsOf } from './options.ts';
import { canGetHome, isTooEarly, read } from './reading.ts';
import { review } from './review.ts';

const [game] = folder.versions;
const start = game.view(startMatch(game, 2, {}, 'seed').state, 0);
const tableOf = (name) => seriesOf(folder, {}, Array(4).fill(name));
const UNWATCHED = { cues: [], bots: [] };
const cuesIn = (steps) => steps.flatMap(({ cues }) => cuesFor(cues, 0));

/** One diver is in the water, and the other is home. */
function diving(air, depth, load, step = 'roll') {
  const [me, other] = start.divers;
  const divers = [
    { ...me, depth, carried: Array(load).fill([2]) },
    { ...other, home: true, heading: 'up' },
  ];
  return { ...start, turn: 0, step, air, divers };
}

test('a last breath is read as the dice have it: three places from home with one chip takes a roll of four', () => {
  const view = diving(0, 3, 1);
  view.divers[0].heading = 'up';
  expect(read(view, UNWATCHED)).toEqual([expect.closeTo(6 / 9, 1), 1]);
});

test('a diver who cannot get home has no chance, and one who just can has some', () => {
  expect(read(diving(0, 6, 1), UNWATCHED)).toEqual([0, 1]);
  expect(read(diving(2, 20, 3), UNWATCHED)[0]).toBe(0);
  expect(read(diving(3, 7, 3), UNWATCHED)[0]).toBeGreaterThan(0);
});

test('nobody who then got home was ever said to be unable to', () => {
  const steps = ['greedy', 'random'].flatMap((name) =>
    range(25).map((number) => boutSteps(tableOf(name), number)),
  );
  const doomed = steps.flatMap((match) =>
    match.flatMap(({ before }) => {
      const view = game.view(before.state, 0);
      const { home } = match.at(-1).match.state.rounds[view.round - 1];
      return range(4).flatMap((seat) =>
        canGetHome(view, seat) ? [] : home.some((one) => one.seat === seat),
      );
    }),
  );
  expect(doomed.length).toBeGreaterThan(500);
  expect(doomed).not.toContain(true);
});

test('the same start of a round reads worse after a greedy round than after a careful one', () => {
  const [afterGreed, afterCare] = ['hoarder', 'easy'].map((name) => {
    const steps = boutSteps(tableOf(name), 0).filter(({ before }) => before.state.round === 1);
    const fresh = { ...game.view(startMatch(game, 4, {}, 'seed').state, 0), round: 2 };
    expect([isTooEarly({ ...fresh, round: 1 }, []), isTooEarly(fresh, [])]).toEqual([true, false]);
    return sum(read(fresh, { cues: cuesIn(steps), bots: [] })) / 4;
  });
  expect([afterGreed < 0.15, afterCare > 0.85]).toEqual([true, true]);
});

test.each([
  [25, 3],
  [25, 10],
  [14, 9],
  [6, 12],
])('with %i air at depth %i, taking a chip is worth what the best choice after it is', (air, depth) => {
  const before = diving(air, depth, 0, 'search');
  const after = { ...diving(air - 1, depth, 0), path: before.path.with(depth - 1, []) };
  after.divers[0].carried = [before.path[depth - 1]];
  const taking = optionsOf(before, 0, UNWATCHED).find(({ move }) => move.type === 'take');
  expect(Math.abs(taking.worth - optionsOf(after, 0, UNWATCHED)[0].worth)).toBeLessThan(1.5);
});

test('diving on with little air is a mistake, however the dice then fell', () => {
  const reviewOf = (dice) =>
    review(
      [
        {
          view: diving(4, 6, 2),
          move: { type: 'roll', turnBack: false },
          cues: [{ type: 'roll', seat: 0, dice, load: 2 }],
        },
      ],
      0,
    );
  const [lucky, unlucky] = [reviewOf([3, 3]), reviewOf([1, 1])];
  expect(lucky.decisions).toMatchObject([
    { made: { chance: expect.toSatisfy((chance) => chance < 0.3) }, other: { move: { turnBack: true } } },
  ]);
  expect([lucky.decisions, lucky.pips, unlucky.pips]).toEqual([unlucky.decisions, 2, -2]);
});

test('a diver who drowns three times is told, for each round, of a choice that would have been safer', () => {
  const { drownings } = review(storyOf(boutSteps(tableOf('hoarder'), 0), 0), 0);
  expect(drownings.map(({ round }) => round)).toEqual([1, 2, 3]);
  for (const { decision } of drownings) expect(decision.other.chance).toBeGreaterThan(decision.made.chance);
});

reviewConformance(folder, specimen, {}, review);

test('its chances come true about as often as they say, for a person among bots', () =>
  expectTrueChances(seriesOf(folder, {}, ['impulsive', 'strong', 'easy', 'easy']), 60));

test('a greedy table is seldom told that it is safe, and is safe when it is told so', () => {
  const forecasts = range(30).flatMap((number) =>
    Object.values(forecastsOf(tableOf('greedy'), number)).flat(),
  );
  const safe = forecasts.filter(({ chance }) => chance > 0.9);
  expect(safe.length).toBeLessThan(forecasts.length / 5);
  expect(safe.filter(({ happened }) => happened).length).toBeGreaterThan(0.9 * safe.length);
});
