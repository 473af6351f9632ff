import type { Random, Seat } from '@tableside/rules';

/** One game's bots. Each sees one seat's view and nothing else, and does a bounded amount of work. */
export interface Bots<View = unknown, Move = unknown> {
  easy(view: View, seat: Seat, random: Random): Move | undefined;
  strong(view: View, seat: Seat, random: Random): Move | undefined;
  /** How many usual delays to wait before moving, so that people can follow what has just happened. */
  pace(view: View): number;
  /** For a match that is a series of games: how many each seat won. */
  gamesWon?(view: View): number[];
  /** Yardsticks for `tableside simulate`, by name. */
  baselines?: Record<string, { play(view: View, seat: Seat, random: Random): Move | undefined }>;
}
