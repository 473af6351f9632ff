import {
  at,
  playOut,
  quickRandom,
  range,
  startMatch,
  type Bot,
  type Game,
  type Step,
} from '@tableside/rules';
import type { Forecast } from './calibration.ts';
import { bots } from './registry.ts';

/** A player in a simulated match. Tableside's own bots know each other, and take any other for a person. */
export type Entrant = Bot & { own?: boolean };

/** Every way of playing a game, by name. As on a server, a game with no bots of its own is played at random. */
export function strategiesOf(game: Game): Map<string, Entrant> {
  const random: Bot = (view, seat, luck) => game.randomMove(view, seat, luck);
  const strategies = new Map<string, Entrant>([['random', random]]);
  const own = bots[game.id];
  for (const level of ['easy', 'strong'] as const) {
    const bot: Bot = (...sight) => (own ? own[level](...sight) : random(...sight));
    strategies.set(level, Object.assign(bot, { own: true }));
  }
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
  /** Of the first entrant. */
  rates: Record<string, [number, number]>;
}

/** Who has a seat in match `number` of a series. The entrants move round one seat each match. */
export const entrantAt = (seat: number, number: number, size: number): number => (seat + number) % size;

/** The steps of match `number` of a seeded series. */
export function boutSteps(
  game: Game,
  options: unknown,
  entrants: Entrant[],
  seed: number,
  number: number,
): Step[] {
  const seats = range(entrants.length);
  const players = seats.map((seat) => at(entrants, entrantAt(seat, number, seats.length)));
  const start = startMatch(game, seats.length, options, `${seed}/${number}`);
  const random = quickRandom(Math.imul(seed, 1_000_003) + number);
  return [
    ...playOut(
      start,
      players,
      random,
      seats.filter((seat) => at(players, seat).own),
    ),
  ];
}

/** The seat that an entrant has in match `number`. */
const seatAt = (entrant: number, number: number, size: number): number =>
  (entrant + size - (number % size)) % size;

/** The coach's forecasts in one match of a series, with the first entrant as its pupil. */
export function forecastsOf(
  game: Game,
  options: unknown,
  entrants: Entrant[],
  seed: number,
  number: number,
): Record<string, Forecast[]> {
  const steps = boutSteps(game, options, entrants, seed, number);
  return bots[game.id]?.forecasts?.(steps, seatAt(0, number, entrants.length)) ?? {};
}

export function playBout(...bout: Parameters<typeof boutSteps>): Bout {
  const [game, , { length: size }, , number] = bout;
  const steps = boutSteps(...bout);
  const { match } = at(steps, steps.length - 1);
  const seatOf = (entrant: number): number => seatAt(entrant, number, size);
  const byEntrant = (bySeat: number[]): number[] => range(size).map((entrant) => at(bySeat, seatOf(entrant)));
  const gamesWon = bots[game.id]?.gamesWon?.(game.view(match.state, 'spectator'));
  return {
    winners: match.status.over ? match.status.winners.map((seat) => entrantAt(seat, number, size)) : [],
    scores: byEntrant(game.scores(match.state)),
    gamesWon: gamesWon && byEntrant(gamesWon),
    rates: bots[game.id]?.rates?.(steps, seatOf(0)) ?? {},
  };
}

/** The 95% Wilson score interval for a rate. */
export function confidence(wins: number, trials: number): [number, number] {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (trials - wins)) / trials + z ** 2 / 4);
  const bound = (sign: number): number => (wins + z ** 2 / 2 + sign * spread) / (trials + z ** 2);
  return [Math.max(0, bound(-1)), Math.min(1, bound(1))];
}
