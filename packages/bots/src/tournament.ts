import { at, playOut, quickRandom, range, startMatch, type Game, type Strategy } from '@tableside/rules';
import { bots } from './registry.ts';

/** Every way of playing a game, by name. As on a server, a game with no bots of its own is played at random. */
export function strategiesOf(game: Game): Map<string, Strategy> {
  const random: Strategy = (...sight) => game.randomMove(...sight);
  const strategies = new Map([['random', random]]);
  const own = bots[game.id];
  for (const level of ['easy', 'strong'] as const)
    strategies.set(level, own ? (...sight) => own[level](...sight, game.version) : random);
  for (const [name, baseline] of Object.entries(own?.baselines ?? {}))
    strategies.set(name, (...sight) => baseline.play(...sight));
  return strategies;
}

/** Four, or the nearest number that the game seats. */
export const usualSeats = ({ seats }: Game): number => Math.max(seats.min, Math.min(4, seats.max));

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
