import { boutSteps, quickRandom, range, startMatch } from '@tableside/rules';
import { expectTrueChances, reviewConformance, seriesOf } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import * as folder from '../../index.ts';
import { gridOf } from '../../rules/index.ts';
import { specimen } from '../../tests/specimen.ts';
import * as coach from './coach.ts';
import { drawDeals, numbersOf } from './deals.ts';

const WARM = { rules: 'warm', games: 1 };
const [game] = folder.versions;

test('every deal that is drawn would give the same view', () => {
  const steps = boutSteps(seriesOf(folder, WARM, Array(4).fill('notes')), 0);
  for (const { before } of steps.filter((_, index) => index % 4 === 3))
    for (const viewer of [0, null]) {
      const view = game.view(before.state, viewer ?? 'spectator');
      const deals = drawDeals(view, viewer, 20, quickRandom(1));
      expect(deals.length).toBeGreaterThan(0);
      for (const { hands } of deals) {
        const sets = range(4).map((seat) => [...numbersOf(hands[seat]), ...view.guesses[seat]]);
        const twin = { ...before.state, sets, grid: gridOf(sets, 'warm') };
        expect(game.view(twin, viewer ?? 'spectator')).toEqual(view);
      }
    }
});

test('a dot that stays red makes a number sure that warmth alone does not', () => {
  const sets = [
    [12, 17, 19, 9, 14, 5, 2],
    [5, 14, 16],
    [2, 5, 9],
    [5, 16, 17, 4, 2, 18, 15],
  ];
  const state = { ...startMatch(game, 4, WARM, 'seed').state, turn: 0, sets, grid: gridOf(sets, 'warm') };
  const sure = coach.optionsOf(game.view(state, 0), 0).filter(({ chance }) => chance === 1);
  expect(sure.map(({ move }) => move.number)).toEqual([16]);
});

reviewConformance(folder, specimen, { ...WARM, games: 2 }, coach.review);

test('its chances come true about as often as they say', () =>
  expectTrueChances(seriesOf(folder, WARM, ['random', 'easy', 'notes', 'copier']), 250));

test('a winning number that was the likeliest is no mistake, whatever it tells', () => {
  const won = range(12).flatMap((number) => {
    const { before, input } = boutSteps(seriesOf(folder, WARM, Array(4).fill('notes')), number).at(-1);
    const options = coach.optionsOf(game.view(before.state, input.seat), input.seat);
    const made = options.find(({ move }) => move.number === input.move.number);
    return made.chance >= options[0].chance ? [made.worth - options[0].worth] : [];
  });
  expect(won.length).toBeGreaterThan(5);
  expect(Math.min(...won)).toBeGreaterThan(-0.3);
});
