import { expect, test } from 'vitest';
import { scoreboard } from './scoreboard.ts';

const match = (names, winners) => ({
  players: names.map((name) => ({ member: name, name })),
  result: winners && { winners },
});

test('wins follow people from seat to seat, a shared win counts for each, and an abandoned match for nobody', () => {
  const history = [match(['Ana', 'Ben'], [1]), match(['Ben', 'Ana'], [0, 1]), match(['Ana', 'Cleo'], null)];
  expect(scoreboard(history).map(({ name, wins }) => `${name} ${wins}`)).toEqual(['Ben 2', 'Ana 1']);
});
