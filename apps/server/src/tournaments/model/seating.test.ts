import { quickRandom, range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { seatRound } from './seating.ts';

const DOTS = { min: 4, max: 4 };

/** The earlier seat always finishes ahead. */
function playRounds(count, rounds, seats, seed = 1, seating = 'mixed') {
  const random = quickRandom(seed);
  const entrants = range(count).map((number) => ({ id: `e${number}`, name: `${number}`, status: 'in' }));
  const tables = [];
  while (tables.length < rounds) {
    tables.push(
      seatRound({ seating, entrants, tables }, seats, random).map((players) => ({
        players,
        result: { places: players.map((_, seat) => seat + 1), counted: players },
      })),
    );
  }
  return tables.map((round) => round.map(({ players }) => players));
}

const pairsIn = (rounds) =>
  rounds
    .flat()
    .flatMap((players) => players.flatMap((a) => players.filter((b) => a && b && a < b).map((b) => a + b)));

test.each([27, 28, 29, 256])('among %i entrants at Dots, no two meet twice in five rounds', (count) => {
  for (const seed of range(count === 28 ? 200 : 20)) {
    const pairs = pairsIn(playRounds(count, 5, DOTS, seed));
    expect(new Set(pairs).size, `seed ${seed}`).toBe(pairs.length);
  }
});

test.each([
  [1, DOTS, ['1+3']],
  [9, DOTS, ['3+1', '3+1', '3+1']],
  [7, { min: 2, max: 6 }, ['4+0', '3+0']],
  [13, { min: 3, max: 6 }, ['5+0', '4+0', '4+0']],
  [2, { min: 3, max: 6 }, ['2+1']],
])('%i entrants at a game of %o sit as evenly as they can, each once', (count, seats, sizes) => {
  for (const round of playRounds(count, 3, seats)) {
    const people = round.map((players) => players.filter(Boolean));
    expect(people.map(({ length }, table) => `${length}+${round[table].length - length}`)).toEqual(sizes);
    expect(new Set(people.flat()).size).toBe(count);
  }
});

test('nobody sits with a bot twice while others have not', () => {
  const withBots = playRounds(31, 5, DOTS)
    .flat()
    .filter((players) => players.includes(null));
  expect(new Set(withBots.flat().filter(Boolean)).size).toBe(15);
});

test.each(['standing', 'mixed'])('the tables with bots are shared out when the seating is %s', (seating) => {
  for (const count of [7, 10, 11, 15, 27]) {
    for (const seed of range(2)) {
      const times = new Map(range(count).map((number) => [`e${number}`, 0]));
      for (const round of playRounds(count, 6, DOTS, seed, seating)) {
        for (const id of round.filter((players) => players.includes(null)).flat())
          if (id) times.set(id, times.get(id) + 1);
        const spread = Math.max(...times.values()) - Math.min(...times.values());
        expect(spread, `${count} entrants, seed ${seed}`).toBeLessThanOrEqual(2);
      }
    }
  }
});

test('of seven who are seated by standing, nobody has the bot in more than two of four rounds', () => {
  for (const seed of range(50)) {
    const seats = playRounds(7, 4, DOTS, seed, 'standing')
      .flat()
      .filter((players) => players.includes(null))
      .flat();
    expect(
      seats.filter((id) => id && seats.filter((other) => other === id).length > 2),
      `seed ${seed}`,
    ).toEqual([]);
  }
});

test('seating by standing puts the winners together', () => {
  const [first, second] = playRounds(16, 2, DOTS, 1, 'standing');
  for (const place of range(4))
    expect(second[place].toSorted()).toEqual(first.map((players) => players[place]).sort());
});

test('at a single table, the first seat goes round', () => {
  expect(new Set(playRounds(4, 4, DOTS).map(([[opener]]) => opener)).size).toBe(4);
});
