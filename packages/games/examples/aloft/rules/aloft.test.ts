import { advance, placesOf, quickRandom, startMatch } from '@tableside/rules';
import { seriesOf, winRate } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import * as aloft from '../index.ts';
import { game } from './game.ts';

/** Everyone sends these animals to the first balloon, which has this lift and, for the first seat, these passengers. */
function send(weights, lift, aboard = [], changes = {}) {
  const start = startMatch(game, weights.length, { turns: 6 }, 'seed');
  const passengers = aboard.map((weight) => ({ seat: 0, weight }));
  const balloons = start.state.balloons.with(0, { flight: 0, lift, passengers });
  let match = {
    ...start,
    state: { ...start.state, balloons, hands: weights.map((weight) => [weight]), ...changes },
  };
  for (const [seat, weight] of weights.entries())
    ({ match } = advance(match, { seat, move: { type: 'send', weight, balloon: 0 } }));
  return match;
}

test.each([
  ['A5: all fit, and the balloon waits', [2, 3], 9, [], [0, 0], [true, true], false],
  [
    'A5, A7, A8: the lighter boards first, and the one left behind sends it off',
    [8, 3],
    9,
    [],
    [0, 3],
    [false, true],
    true,
  ],
  [
    'A6: two of a weight do not both fit, and a heavier one does',
    [4, 4, 6],
    7,
    [],
    [0, 0, 6],
    [false, false, true],
    true,
  ],
  [
    'A8: an empty balloon stays, though animals are left behind',
    [5, 5],
    9,
    [],
    [0, 0],
    [false, false],
    false,
  ],
  ['A9: the last to board a full balloon gets the bonus', [2, 5], 10, [3], [5, 8], [true, true], true],
  ['A9: two who fill it together each get it', [4, 4], 8, [], [7, 7], [true, true], true],
])('%s', (_, weights, lift, aboard, scores, boarded, flies) => {
  const { state } = send(weights, lift, aboard);
  expect(game.scores(state)).toEqual(scores);
  expect(state.last.map((result) => result.boarded)).toEqual(boarded);
  expect(state.balloons[0].flight).toBe(Number(flies));
});

test('A4: a choice cannot be made twice, nor of an animal or a balloon that is not there', () => {
  const start = startMatch(game, 2, { turns: 6 }, 'seed');
  const view = game.view(start.state, 0);
  const move = game.randomMove(view, 0, quickRandom(1));
  const absent = [1, 2, 3, 4, 5].find((weight) => !view.hand.includes(weight));
  expect(game.refusal(view, 0, { ...move, weight: absent })).toBeDefined();
  expect(game.refusal(view, 0, { ...move, balloon: 2 })).toBeDefined();
  const chosen = game.view(advance(start, { seat: 0, move }).match.state, 0);
  expect(game.refusal(chosen, 0, { ...move, weight: chosen.hand[0] })).toBeDefined();
});

test('A11, A12: animals on the ground score nothing, and a tie goes to whoever flew more', () => {
  const tallies = [[6], [2, 4], [1, 5]].map((flown) => ({ flown, bonus: 0 }));
  const end = send([5, 1, 2], 12, [], { turn: 5, tallies });
  expect([end.status, placesOf(end)]).toEqual([{ over: true, winners: [1, 2] }, [3, 1, 1]]);
});

test('the strong bot beats one that always plays the heaviest animal that fits', () => {
  expect(winRate(seriesOf(aloft, {}, ['strong', 'greedy']), 60)).toBeGreaterThan(0.6);
});
