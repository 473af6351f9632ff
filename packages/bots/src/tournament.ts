import { at, playOut, quickRandom, range, startMatch, type Game, type Strategy } from '@tableside/rules';
import { bots } from './registry.ts';

/** Every way of playing a game, by name. */
export function strategiesOf(game: Game): Map<string, Strategy> {
  const strategies = new Map<string, Strategy>([['random', (...sight) => game.randomMove(...sight)]]);
  const own = bots[game.id];
  if (!own) return strategies;
  for (const level of ['easy', 'strong'] as const) strategies.set(level, (...sight) => own[level](...sight));
  for (const [name, baseline] of Object.entries(own.baselines ?? {}))
    strategies.set(name, (...sight) => baseline.play(...sight));
  return strategies;
}

/** By entrant, whichever seat each had. */
export interface Bout {
  winners: number[];
  scores: number[];
  gamesWon: number[] | undefined;
}

/** Plays match `number` of a seeded series, in which the entrants move round one seat each match. */
export function playBout(
  game: Game,
  options: unknown,
  entrants: Strategy[],
  seed: number,
  number: number,
): Bout {
  const size = entrants.length;
  const entrantAt = (seat: number): number => (seat + number) % size;
  let match = startMatch(game, size, options, `${seed}/${number}`);
  const players = range(size).map((seat) => at(entrants, entrantAt(seat)));
  for (const step of playOut(match, players, quickRandom(Math.imul(seed, 1_000_003) + number)))
    match = step.match;
  const byEntrant = (bySeat: number[]): number[] =>
    range(size).map((entrant) => at(bySeat, (entrant + size - (number % size)) % size));
  const gamesWon = bots[game.id]?.gamesWon?.(game.view(match.state, 'spectator'));
  return {
    winners: match.status.over ? match.status.winners.map(entrantAt) : [],
    scores: byEntrant(game.scores(match.state)),
    gamesWon: gamesWon && byEntrant(gamesWon),
  };
}

/** The 95% Wilson score interval for a rate. */
export function confidence(wins: number, trials: number): [number, number] {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (trials - wins)) / trials + z ** 2 / 4);
  const bound = (sign: number): number => (wins + z ** 2 / 2 + sign * spread) / (trials + z ** 2);
  return [Math.max(0, bound(-1)), Math.min(1, bound(1))];
}
