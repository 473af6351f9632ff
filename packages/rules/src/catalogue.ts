import type { Bots } from './bots/bots.ts';
import type { About, Game, Seat } from './game.ts';
import type { Random } from './random.ts';

/** What a game's `index.ts` exports. */
export interface GameFolder {
  /** The newest first. When the rules change, the old version stays, since stored matches are replayed through it. */
  versions: Game[];
  /** Without them, bots of both levels play at random. */
  bots?: Bots;
  /** For playing a position again: a state that looks the same to this seat, with what it has not seen dealt afresh. */
  redeal?(state: unknown, seat: Seat, random: Random): unknown;
}

/** The given version of a game, or its newest. */
export function findGame(catalogue: readonly Game[], id: string, version?: number): Game | undefined {
  return catalogue.find((game) => game.id === id && (version === undefined || game.version === version));
}

/** The rules that a match began with. Those of a game from outside are known by their edition too. */
export function findRules(
  catalogue: readonly Game[],
  { game, rulesVersion, edition }: { game: string; rulesVersion: number; edition?: string },
): Game | undefined {
  return findGame(
    edition ? catalogue.filter((each) => each.edition === edition) : catalogue,
    game,
    rulesVersion,
  );
}

export const newestGames = (catalogue: readonly Game[]): Game[] =>
  catalogue.filter((game) => findGame(catalogue, game.id) === game);

/** Four, or as near to that as the game allows. */
export const usualSeats = ({ seats }: Pick<About, 'seats'>): number =>
  Math.max(seats.min, Math.min(4, seats.max));
