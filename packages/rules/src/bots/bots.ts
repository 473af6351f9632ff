import type { Seat } from '../game.ts';
import type { Bot } from './bot.ts';
import type { Forecast } from './calibration.ts';
import type { Step } from './play-out.ts';

/** One game's bots. Each sees one seat's view and nothing else, and does a bounded amount of work. */
export interface Bots<View = unknown, Move = unknown> {
  easy(...sight: Parameters<Bot<View, Move>>): ReturnType<Bot<View, Move>>;
  strong(...sight: Parameters<Bot<View, Move>>): ReturnType<Bot<View, Move>>;
  /** How many usual delays to wait before moving, so that people can follow what has just happened. */
  pace(view: View, bots: Seat[]): number;
  /** For a match that is a series of games: how many each seat won. */
  gamesWon?(view: View): number[];
  /** Other opponents for `tableside simulate`, by name. The bots take them for people. */
  baselines?: Record<string, { play(...sight: Parameters<Bot<View, Move>>): ReturnType<Bot<View, Move>> }>;
  /** What else `tableside simulate` reports of one seat's match, each as so many out of so many. */
  rates?(steps: Step[], seat: Seat): Record<string, [number, number]>;
  /** For `tableside calibrate`: the chances that the coach gives in one seat's match, by what they are chances of. */
  forecasts?(steps: Step[], seat: Seat, bots?: Seat[]): Record<string, Forecast[]>;
}
