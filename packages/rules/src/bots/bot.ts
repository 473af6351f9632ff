import type { Seat } from '../game.ts';
import type { Random } from '../random.ts';

/** One of a game's stock phrases, by its key. A bot may answer with this in place of a move. */
export interface Saying {
  say: string;
}

/** What anyone in a seat would know besides the view. None of it is secret. */
export interface Setting {
  /** A stored match may be under older rules. */
  rulesVersion: number;
  /** How much of the game's timer is left, from 1 down to 0. Null when none is running. */
  timeLeft: number | null;
  /** The seats that Tableside's own bots are playing. */
  bots: Seat[];
  /** The stock phrases that others have said, and no bot has yet reacted to. */
  heard: { seat: Seat; phrase: string }[];
  /** The bot's own, to write plain data in. It lasts for the match, or until the server restarts. */
  notes: Record<string, unknown>;
}

/** Chooses what to do from one seat's view, or nothing if it has nothing to do. */
export type Bot<View = unknown, Move = unknown> = (
  view: View,
  seat: Seat,
  random: Random,
  setting?: Partial<Setting>,
) => Move | Saying | undefined;

export const isSaying = (act: unknown): act is Saying => typeof (Object(act) as Saying).say === 'string';
