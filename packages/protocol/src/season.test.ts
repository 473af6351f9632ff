import { expect, test } from 'vitest';
import { gamesIn, rankSeason, seasonsOf } from './season.ts';

const HOUR = 3_600_000;

/** The names are in the order that they finished. */
const match = (hour, names, game = 'dots', changes = {}) => ({
  game,
  startedAt: hour * HOUR,
  players: names.map((name) => ({ member: name, name, bot: name === 'Pip' })),
  places: names.map((_, seat) => seat + 1),
  result: { winners: [0], scores: [] },
  ...changes,
});
const linesOf = (evenings, game = undefined) =>
  rankSeason(evenings, game).map(({ rank, name, average, played }) => `${rank} ${name} ${average} ${played}`);

test('an evening runs on past midnight, and a season ends where the host began the next', () => {
  const history = [22, 23.5, 25, 44, 45, 700].map((hour) => match(hour, ['Ana', 'Ben']));
  const sizes = (seasons) =>
    seasonsOf({ history, seasons }).map((season) => season.map(({ matches }) => matches.length));
  expect(sizes(undefined)).toEqual([[3, 2, 1]]);
  expect(sizes([5, 7])).toEqual([[3, 1], [1, 1], []]);
});

test('a missed evening costs nothing, at each game and over all', () => {
  const history = [
    match(0, ['Ana', 'Ben', 'Cleo']),
    match(24, ['Ben', 'Cleo', 'Pip'], 'deep-sea'),
    match(48, ['Ben', 'Dev', 'Cleo']),
    match(49, ['Ben', 'Pip']),
  ];
  const [season] = seasonsOf({ history });
  expect(gamesIn(season)).toEqual(['dots', 'deep-sea']);
  expect(linesOf(season)).toEqual(['1 Ana 1 1', '2 Ben 0.875 4', '3 Dev 0.5 1', `4 Cleo ${1 / 6} 3`]);
  expect(linesOf(season, 'deep-sea')).toEqual(['1 Ben 1 1', '2 Cleo 0.5 1']);
  expect(rankSeason(season).map(({ course }) => course)).toEqual([
    [1, 1, 1],
    [0.5, 0.75, 0.875],
    [null, null, 0.5],
    [0, 0.25, 1 / 6],
  ]);
});

test('a match that nobody won is no win in the season', () => {
  const drawn = match(0, ['Ana', 'Ben'], 'dots', { places: [1, 1], result: { winners: [], scores: [] } });
  const [season] = seasonsOf({ history: [drawn, match(1, ['Ana', 'Ben'])] });
  expect(rankSeason(season).map(({ wins }) => wins)).toEqual([1, 0]);
});

test('an abandoned match and a seat that a bot mostly played are left out, and of equals the one who played more leads', () => {
  const part = (name, moves, covered) => [{ member: name, name, bot: false, moves, covered }];
  const history = [
    match(0, ['Ana', 'Ben'], 'dots', { result: null, places: undefined }),
    match(1, ['Ben', 'Ana'], 'dots', { parts: [part('Ben', 9, 0), part('Ana', 1, 8)] }),
    match(2, ['Cleo', 'Pip']),
    match(3, ['Cleo', 'Pip']),
  ];
  expect(linesOf(seasonsOf({ history })[0])).toEqual(['1 Cleo 1 2', '2 Ben 1 1']);
});
