import { expect, test } from 'vitest';
import { scoreboard } from './scoreboard.ts';

const match = (names, winners) => ({
  players: names.map((name) => ({ member: name, name })),
  result: winners && { winners, scores: [] },
});

test('wins follow people from seat to seat, a shared win counts for each, and an abandoned match for nobody', () => {
  const history = [match(['Ana', 'Ben'], [1]), match(['Ben', 'Ana'], [0, 1]), match(['Ana', 'Cleo'], null)];
  expect(scoreboard(history).map(({ name, wins }) => `${name} ${wins}`)).toEqual(['Ben 2', 'Ana 1']);
});

const part = (name, moves, covered = 0, bot = false) => ({ member: name, name, bot, moves, covered });

test.each([
  ['a bot covered for a few moves', [part('Ben', 9, 3)], ['Ben 1', 'Ana 0']],
  ['a bot covered for most of the match', [part('Ben', 3, 9)], ['Ana 0']],
  ['they left near the end', [part('Ben', 9), part('Pip', 3, 0, true)], ['Ben 1', 'Ana 0']],
  ['they left early', [part('Ben', 3), part('Pip', 9, 0, true)], ['Pip 1', 'Ana 0']],
])('whose win it is when %s', (_, holders, lines) => {
  const history = [{ ...match(['Ana', holders.at(-1).name], [1]), parts: [[part('Ana', 12)], holders] }];
  expect(scoreboard(history).map(({ name, wins }) => `${name} ${wins}`)).toEqual(lines);
});

test('a bot that is added again is listed once', () => {
  const history = ['m1', 'm2'].map((member) => ({
    players: [{ member, name: 'Pip', bot: true }],
    result: { winners: [0], scores: [1] },
  }));
  expect(scoreboard(history)).toEqual([{ key: 'bot Pip', name: 'Pip', wins: 2 }]);
});
