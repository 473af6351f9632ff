import type { Random, Seat } from '@tableside/rules';

/**
 * One game's bots. Each sees one seat's view and nothing else, and does a bounded amount of work. A stored match may be
 * under older rules, so the server also says which version it is. Without that, it is the newest.
 */
export interface Bots<View = unknown, Move = unknown> {
  easy(view: View, seat: Seat, random: Random, rulesVersion?: number): Move | undefined;
  strong(view: View, seat: Seat, random: Random, rulesVersion?: number): Move | undefined;
  /** How many usual delays to wait before moving, so that people can follow what has just happened. */
  pace(view: View): number;
  /** For a match that is a series of games: how many each seat won. */
  gamesWon?(view: View): number[];
  /** Yardsticks for `tableside simulate`, by name. */
  baselines?: Record<string, { play(view: View, seat: Seat, random: Random): Move | undefined }>;
}
