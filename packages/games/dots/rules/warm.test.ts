import { cuesFor, quickRandom, range } from '@tableside/rules';
import { randomMatch } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import { cluesOf, givenAway, knownFrom } from './clues.ts';
import { dots } from './game.ts';
import { dealtOf, gridOf } from './grid.ts';
import { verdict } from './verdict.ts';

const EXAMPLE = [
  [7, 12, 16],
  [1, 4, 14],
  [4, 9, 16],
  [1, 7, 13],
];

/** The state and the last cues, after these numbers are added in turn from the first seat. */
function played(sets, numbers, games = 4) {
  const start = dots.setup(4, { rules: 'warm', games }, quickRandom(1));
  const state = { ...start, sets, turn: 0, grid: gridOf(sets, 'warm') };
  return numbers.reduce(
    ({ state: before }, number) =>
      dots.apply(before, { seat: before.turn, move: { type: 'add', number } }, quickRandom(2)),
    { state, cues: [] },
  );
}

test.each([
  [{ rules: 'warm' }, 4],
  [{ rules: 'warm', games: 10 }, 10],
  [{ rules: 'hunt' }, 10],
  [{}, 10],
])('a match of %j has %i games', (options, games) => {
  expect(dots.options.parse(options)).toEqual({ rules: options.rules ?? 'classic', games });
});

test('everyone sees the numbers, their warmth and the grid, and no count or hit (W1 to W3)', () => {
  const { state, cues } = played(EXAMPLE, [14, 8, 17, 16, 13, 12, 12, 12]);
  const { guesses, warm, grid, ...rest } = dots.view(state, 'spectator');
  expect(guesses).toEqual([
    [14, 13],
    [8, 12],
    [17, 12],
    [16, 12],
  ]);
  expect(warm.join(' ')).toBe('false,true false,false true,false false,true');
  expect(grid[3]).toEqual([true, false, false, true]);
  expect([rest.missing, rest.found, rest.numbers]).toEqual([undefined, undefined, null]);
  expect(cuesFor(cues, 1)).toEqual([
    { type: 'add', seat: 3, number: 12, warm: true },
    { type: 'green', seat: 3, columns: [0] },
  ]);
});

test('added numbers make no warmth, and 1 and 20 are not neighbours (W2)', () => {
  const sets = [[1, 7, 20], [1, 4, 14], EXAMPLE[2], [7, 13, 20]];
  const { state } = played(sets, [2, 20, 2, 1, 3, 9, 6, 9, 19]);
  const { warm } = dots.view(state, 0);
  expect([warm[0], warm[1][0], warm[3][0]]).toEqual([[true, false, true], false, false]);
});

test('the opening moves on one seat each game (W4), and a game ends by its 65th turn', () => {
  const firsts = range(12).map((seed) => {
    const { steps } = randomMatch(dots, 4, { rules: 'warm', games: 5 }, seed);
    const openers = steps.flatMap(({ cues }) => cuesFor(cues, 0)).filter(({ type }) => type === 'deal');
    const first = steps[0].input.seat;
    expect(openers.map(({ opener }) => opener)).toEqual([1, 2, 3, 4].map((game) => (first + game) % 4));
    expect(steps.length).toBeLessThanOrEqual(5 * 65);
    return first;
  });
  expect(new Set(firsts).size).toBe(4);
});

test('each red dot in a row is a point (W5)', () => {
  const sets = [
    [1, 2, 3, 4, 5],
    [1, 2, 4],
    [2, 3, 6, 1],
    [3, 4, 5, 1, 2],
  ];
  const { state, cues } = played(sets, [6], 1);
  expect([state.points, state.wins]).toEqual([
    [0, 3, 2, 1],
    [1, 0, 0, 0],
  ]);
  expect(cuesFor(cues, 'spectator').at(-1).dealt).toEqual(sets.map(dealtOf));
});

test('those who are level on points and on games share the win (W6)', () => {
  expect(verdict({ points: [4, 4, 4, 9], wins: [2, 0, 2, 0] }, 'warm').winners).toEqual([0, 2]);
});

const clues = (warm, cold) => [
  ...warm.map((number) => ({ number, warm: true })),
  ...cold.map((number) => ({ number, warm: false })),
];

test.each([
  [[], [14], { certain: [], pairs: [], out: [13, 14, 15] }],
  [[17], [], { certain: [], pairs: [[16, 18]], out: [17] }],
  [[13], [14], { certain: [12], pairs: [], out: [13, 14, 15] }],
  [[1], [], { certain: [2], pairs: [], out: [1] }],
  [[1, 3], [], { certain: [2], pairs: [], out: [1, 3] }],
  [[1, 4, 5], [], { certain: [2, 3, 6], out: expect.arrayContaining([7, 20]) }],
])('from warm %j and cold %j follows %j', (warm, cold, known) => {
  expect(knownFrom(clues(warm, cold))).toMatchObject(known);
});

test('nothing that is marked is ever untrue, and what a number gives away is what is then marked', () => {
  for (const seed of range(20))
    for (const { before, input, match } of randomMatch(dots, 4, { rules: 'warm', games: 1 }, seed).steps) {
      const { seat, move } = input;
      const dealt = dealtOf(match.state.sets[seat]);
      const [was, is] = [before, match].map(({ state }) =>
        knownFrom(cluesOf(dots.view(state, 'spectator'), seat)),
      );
      expect(is.certain.filter((number) => !dealt.includes(number))).toEqual([]);
      expect(is.out.filter((number) => dealt.includes(number))).toEqual([]);
      expect(is.pairs.filter((pair) => !pair.some((number) => dealt.includes(number)))).toEqual([]);
      const given = givenAway(dots.view(before.state, seat), seat, move.number);
      expect(new Set([...was.certain, ...given])).toEqual(new Set(is.certain));
    }
});
