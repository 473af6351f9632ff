import { expect, test } from 'vitest';
import { rankEntrants } from './ranking.ts';

/** Entrants are letters, and a bot is a dash. */
const table = (seats, places, counted = seats) => ({
  room: seats,
  players: [...seats].map((id) => (id === '-' ? null : id)),
  status: 'finished',
  result: { places, scores: [], counted: [...counted] },
});

const ranked = (ids, tables, withdrawn = '') =>
  rankEntrants({
    entrants: [...ids].map((id) => ({ id, name: id, status: withdrawn.includes(id) ? 'withdrawn' : 'in' })),
    tables,
  });
const column = (lines, field) => Object.fromEntries(lines.map((line) => [line.name, line[field]]));

test('a round gives the share of the other seats that were beaten, bots included, and a tie is half', () => {
  const lines = ranked('abcdefg', [[table('abcd', [1, 2, 3, 4]), table('ef-g', [2, 2, 1, 4])]]);
  expect(column(lines, 'points')).toEqual({ a: 1, b: 2 / 3, c: 1 / 3, d: 0, e: 0.5, f: 0.5, g: 0 });
});

test('a missed round and a seat that a bot played earn nothing', () => {
  const lines = ranked('abc', [[table('ab', [1, 2], 'b')]]);
  expect(column(lines, 'results')).toEqual({
    a: [{ room: 'ab', place: 1, points: 0, counted: false }],
    b: [{ room: 'ab', place: 2, points: 0, counted: true }],
    c: [null],
  });
  expect(column(lines, 'wins').a).toBe(0);
});

test('ties go to more wins, then to stronger opponents, and are otherwise shared', () => {
  const wins = ranked('ab', [[table('ab-', [2, 1, 3])], [table('ab-', [2, 3, 1])]]);
  expect(column(wins, 'rank')).toEqual({ b: 1, a: 2 });
  const opposition = ranked('abcd', [[table('ab', [1, 2]), table('cd', [1, 2])], [table('d-', [1, 2])]]);
  expect(column(opposition, 'rank')).toEqual({ c: 1, d: 1, a: 3, b: 4 });
});

test('someone who withdraws keeps their results, and with none is left out', () => {
  const lines = ranked('abc', [[table('ab', [1, 2])]], 'ac');
  expect(column(lines, 'withdrawn')).toEqual({ a: true, b: false });
});
