// Seeded series of matches between bots, with no server and no clock.
import type { Game, Seat } from '../game.ts';
import { at, range } from '../lists.ts';
import { startMatch } from '../match.ts';
import { quickRandom } from '../random.ts';
import type { Bot } from './bot.ts';
import type { Bots } from './bots.ts';
import type { Forecast } from './calibration.ts';
import { playOut, type Step } from './play-out.ts';

/** A player in a simulated match. Tableside's own bots know each other, and take any other for a person. */
export type Contestant = Bot & { own?: boolean };

/** Every way of playing a game, by name. As on a server, a game with no bots of its own is played at random. */
export function strategiesOf(game: Game, own: Bots | undefined): Map<string, Contestant> {
  const random: Bot = (view, seat, luck) => game.randomMove(view, seat, luck);
  const strategies = new Map<string, Contestant>([['random', random]]);
  for (const level of ['easy', 'strong'] as const) {
    const bot: Bot = (...sight) => (own ? own[level](...sight) : random(...sight));
    strategies.set(level, Object.assign(bot, { own: true }));
  }
  for (const [name, baseline] of Object.entries(own?.baselines ?? {}))
    strategies.set(name, (...sight) => baseline.play(...sight));
  return strategies;
}

export interface Series {
  game: Game;
  bots: Bots | undefined;
  options: unknown;
  contestants: Contestant[];
  seed: number;
}

/** One match of a series. By contestant, whichever seat each had. */
export interface Bout {
  winners: number[];
  scores: number[];
  gamesWon: number[] | undefined;
  /** Of the first contestant. */
  rates: Record<string, [number, number]>;
}

/** Who has a seat in match `number` of a series. The contestants move round one seat each match. */
export const contestantAt = (seat: number, number: number, size: number): number => (seat + number) % size;

/** The steps of match `number` of a seeded series. */
export function boutSteps(series: Series, number: number): Step[] {
  const { game, options, seed } = series;
  const players = playersIn(series, number);
  const start = startMatch(game, players.length, options, `${seed}/${number}`);
  const random = quickRandom(Math.imul(seed, 1_000_003) + number);
  return [...playOut(start, players, random, botsAmong(players))];
}

const playersIn = ({ contestants }: Series, number: number): Contestant[] =>
  contestants.map((_, seat) => at(contestants, contestantAt(seat, number, contestants.length)));

/** The seats of the game's own bots. A baseline sits as a person does. */
const botsAmong = (players: Contestant[]): Seat[] =>
  range(players.length).filter((seat) => at(players, seat).own);

/** The seat that a contestant has in match `number`. */
const seatAt = (contestant: number, number: number, size: number): number =>
  (contestant + size - (number % size)) % size;

/** The coach's forecasts in one match of a series, with the first contestant as its pupil. */
export function forecastsOf(series: Series, number: number): Record<string, Forecast[]> {
  const steps = boutSteps(series, number);
  const pupil = seatAt(0, number, series.contestants.length);
  return series.bots?.forecasts?.(steps, pupil, botsAmong(playersIn(series, number))) ?? {};
}

export function playBout(series: Series, number: number): Bout {
  const { game, bots } = series;
  const size = series.contestants.length;
  const steps = boutSteps(series, number);
  const { match } = at(steps, steps.length - 1);
  const seatOf = (contestant: number): number => seatAt(contestant, number, size);
  const byContestant = (bySeat: number[]): number[] =>
    range(size).map((contestant) => at(bySeat, seatOf(contestant)));
  const gamesWon = bots?.gamesWon?.(game.view(match.state, 'spectator'));
  return {
    winners: match.status.over ? match.status.winners.map((seat) => contestantAt(seat, number, size)) : [],
    scores: byContestant(game.scores(match.state)),
    gamesWon: gamesWon && byContestant(gamesWon),
    rates: bots?.rates?.(steps, seatOf(0)) ?? {},
  };
}

/** The 95% Wilson score interval for a rate. */
export function confidence(wins: number, trials: number): [number, number] {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (trials - wins)) / trials + z ** 2 / 4);
  const bound = (sign: number): number => (wins + z ** 2 / 2 + sign * spread) / (trials + z ** 2);
  return [Math.max(0, bound(-1)), Math.min(1, bound(1))];
}
