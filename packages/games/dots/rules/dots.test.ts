import { cuesFor, quickRandom, range } from '@tableside/rules';
import { randomMatch, rigged } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import { dots, dotsV1 } from './game.ts';
import { gridOf } from './grid.ts';
import { places, verdict } from './verdict.ts';

function table(sets, options = {}) {
  const state = dots.setup(4, dots.options.parse(options), quickRandom(1));
  return {
    ...state,
    sets,
    turn: 0,
    added: sets.map((set) => set.length - 3),
    grid: gridOf(sets, state.options.rules),
  };
}
const add = (state, seat, number) =>
  dots.apply(state, { seat, move: { type: 'add', number } }, quickRandom(2));
const SETS = [
  [3, 5, 6, 9],
  [5, 6, 9],
  [1, 2, 4],
  [1, 2, 20],
];
const NEARLY = [
  [1, 2, 3, 4],
  [1, 2, 5],
  [2, 3, 4],
  [1, 4, 5],
];

test('a deal with a row already green is dealt again (D1)', () => {
  const state = dots.setup(
    4,
    dots.options.parse({}),
    rigged(...range(4).flatMap(() => [0, 1, 2]), ...range(12)),
  );
  expect(state.sets).toEqual([
    [1, 2, 3],
    [4, 5, 6],
    [7, 8, 9],
    [10, 11, 12],
  ]);
});

test('a player sees their own numbers only, and only they are told what they added (D2)', () => {
  const { state, cues } = add(table(SETS), 0, 17);
  expect([0, 1, 'spectator'].map((viewer) => dots.view(state, viewer).numbers)).toEqual([
    [3, 5, 6, 9, 17],
    [5, 6, 9],
    null,
  ]);
  expect(cuesFor(cues, 0)).toEqual([{ type: 'add', seat: 0, number: 17 }]);
  expect(cuesFor(cues, 1)).toEqual([{ type: 'add', seat: 0 }]);
  expect(dots.view(state, 1)).not.toHaveProperty('guesses');
});

test('any seat may open, and turns go round (D3)', () => {
  const openers = range(40).map((seed) => dots.setup(4, dots.options.parse({}), quickRandom(seed)).turn);
  expect(new Set(openers).size).toBe(4);
  expect(add({ ...table(SETS), turn: 3 }, 3, 7).state.turn).toBe(0);
});

test.each([0, 21, 2.5, '4'])('adding %j is malformed (D4)', (number) => {
  expect(dots.move.safeParse({ type: 'add', number }).error.issues[0].message).toContain('1 to 20');
});

test('a held number and a move out of turn are illegal (D4)', () => {
  const refusal = (seat, number) => dots.refusal(dots.view(table(SETS), seat), seat, { type: 'add', number });
  expect(refusal(0, 5)).toMatchObject({
    code: 'illegal',
    params: { number: 5 },
    message: 'You already hold 5.',
  });
  expect(refusal(1, 7)).toMatchObject({
    code: 'illegal',
    reason: 'not-your-turn',
    message: 'It is not your turn.',
  });
  expect(refusal(0, 7)).toBeUndefined();
});

test('a superset is green, and a green dot can turn red (D5)', () => {
  const before = table(SETS);
  expect([before.grid[0][1], before.grid[1][0], before.grid[2][2]]).toEqual([true, false, true]);
  const { grid } = add(before, 1, 11).state;
  expect([grid[0][1], grid[1][0]]).toEqual([false, false]);
});

test('the winner scores their additions, the rest 10, and the next game is dealt (D6, D7)', () => {
  expect(dots.view(add(table(NEARLY), 0, 5).state, 'spectator')).toMatchObject({
    game: 2,
    added: [0, 0, 0, 0],
    points: [2, 10, 10, 10],
    wins: [1, 0, 0, 0],
    results: [{ winner: 0, added: 2, sets: [[1, 2, 3, 4, 5], ...NEARLY.slice(1)] }],
  });
});

test('the match ends after its last game (D8)', () => {
  const { state } = add(table(NEARLY, { games: 1 }), 0, 5);
  expect([state.turn, dots.status(state)]).toEqual([null, { over: true, winners: [0] }]);
});

test.each([
  [[104, 104, 110, 121], [2, 3, 2, 3], [1]],
  [[104, 104, 110, 121], [2, 2, 3, 3], []],
  [[104, 103, 110, 121], [4, 0, 3, 3], [1]],
])('points %j and wins %j give winners %j (D8)', (points, wins, winners) => {
  expect(verdict({ points, wins }).winners).toEqual(winners);
});

test('under the classic rules the opener wins', () => {
  const { steps } = randomMatch(dots, 4, {}, 5);
  const deals = steps.flatMap(({ cues }) => cuesFor(cues, 0)).filter(({ type }) => type === 'deal');
  const openers = [steps[0].input.seat, ...deals.map(({ opener }) => opener)];
  expect(steps.at(-1).match.state.results.map(({ winner }) => winner)).toEqual(openers);
});

test('Hunt compares with dealt numbers, shows guesses and counts what is missing (H1 to H3)', () => {
  const { state, cues } = add(
    table(
      [
        [3, 5, 6, 9],
        [5, 6, 9, 11],
        [1, 2, 4],
        [1, 2, 20],
      ],
      { rules: 'hunt' },
    ),
    0,
    2,
  );
  const view = dots.view(state, 'spectator');
  expect(view.grid[0]).toEqual([true, true, false, false]);
  expect(view.missing[0]).toEqual([0, 0, 2, 2]);
  expect(view.guesses).toEqual([[9, 2], [11], [], []]);
  expect(view.found).toEqual([[], [9], [2], [2]]);
  expect(cuesFor(cues, 'spectator')).toEqual([{ type: 'add', seat: 0, number: 2, hits: [2, 3] }]);
});

test.each([
  [2, 'hunt', 7, 10],
  [2, 'hunt', 10, 11],
  [2, 'hunt', 13, 14],
  [2, 'classic', 13, 10],
  [1, 'hunt', 13, 10],
])('under version %i of %s, a win with %i added costs the others %i (H4)', (version, rules, added, loss) => {
  const own = range(added + 2).map((index) => index + 1);
  const before = table([own, [1, 2, 20], [2, 3, 20], [3, 4, 20]], { rules });
  const game = version === 1 ? dotsV1 : dots;
  const { state } = game.apply(before, { seat: 0, move: { type: 'add', number: 20 } }, quickRandom(2));
  expect(state.points).toEqual([added, loss, loss, loss]);
});

test('places go by fewest points, and then by most games won', () => {
  expect(places({ points: [30, 20, 30, 30], wins: [0, 1, 2, 0] })).toEqual([3, 1, 2, 3]);
});
