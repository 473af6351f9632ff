import { deepSea } from './deep-sea/game.ts';
import { dots, dotsV1 } from './dots/game.ts';
import { dragonsGold } from './dragons-gold/game.ts';
import type { Game } from './game.ts';

/** Every game. When a game's rules change, the old version stays in this list, after the new one. */
export const games: readonly Game[] = [dots, deepSea, dragonsGold, dotsV1];

/** The given version of a game, or its newest. */
export function findGame(catalogue: readonly Game[], id: string, version?: number): Game | undefined {
  return catalogue.find((game) => game.id === id && (version === undefined || game.version === version));
}

export const newestGames = (catalogue: readonly Game[]): Game[] =>
  catalogue.filter((game) => findGame(catalogue, game.id) === game);
