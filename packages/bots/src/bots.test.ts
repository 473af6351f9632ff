import { cuesFor, findGame, games, playOut, quickRandom, range, startMatch } from '@tableside/rules';
import { expect, test } from 'vitest';
import { bots } from './registry.ts';
import { confidence, playBout, strategiesOf } from './tournament.ts';

function steps(game, names, seed) {
  const start = startMatch(game, names.length, game.options.parse({}), String(seed));
  return [
    ...playOut(
      start,
      names.map((name) => strategiesOf(game).get(name)),
      quickRandom(seed),
    ),
  ];
}

test.each(games)('the bots of $name finish legal matches at every table size', (game) => {
  for (let seats = game.seats.min; seats <= game.seats.max; seats++) {
    const played = steps(
      game,
      range(seats).map((seat) => (seat % 2 ? 'easy' : 'strong')),
      seats,
    );
    expect(played.at(-1).match.status.over).toBe(true);
    // Bots that were written for a game never let its timer run out. Random moves may.
    if (bots[game.id]) expect(played.filter(({ input }) => input === 'timeout')).toEqual([]);
  }
});

test.each([
  ['dots', { rules: 'hunt' }, 'random', 0.95],
  ['deep-sea', {}, 'random', 0.75],
  ['deep-sea', {}, 'halfway', 0.6],
  ['dragons-gold', {}, 'random', 0.5],
])('at %s %j the strong bot beats three %s ones', (id, options, rival, rate) => {
  const game = findGame(games, id);
  const entrants = ['strong', rival, rival, rival].map((name) => strategiesOf(game).get(name));
  const won = range(60).filter(
    (number) => playBout(game, game.options.parse(options), entrants, 1, number).winners.join() === '0',
  );
  expect(won.length / 60).toBeGreaterThanOrEqual(rate);
});

const dragonsGold = findGame(games, 'dragons-gold');

test("Dragon's Gold bots place, bargain, steal, trade and play cards", () => {
  const cues = range(8)
    .flatMap((seed) => steps(dragonsGold, Array(4).fill('strong'), seed))
    .flatMap((step) => cuesFor(step.cues, 0));
  expect([...new Set(cues.map(({ type }) => type))]).toEqual(
    expect.arrayContaining(['place', 'propose', 'deal', 'steal', 'peek', 'trade', 'card']),
  );
});

test('a confidence interval is the Wilson one', () => {
  expect(confidence(81, 263).map((bound) => bound.toFixed(4))).toEqual(['0.2553', '0.3662']);
  expect(confidence(10, 10)[1]).toBe(1);
});
