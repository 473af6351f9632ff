// The games as a server has them: all their rules and bots, loaded at once.
import type { Bots, Game } from '@tableside/rules';
import { FOLDERS } from './list.ts';

const folders = await Promise.all(
  Object.entries(FOLDERS).map(async ([id, load]) => ({ id, ...(await load()) })),
);

for (const { id, versions } of folders) {
  const stray = versions.find((game) => game.id !== id);
  if (stray)
    throw new Error(`The game that list.ts calls "${id}" has the id "${stray.id}" in its rules/about.ts.`);
}

/** Every version of every game. A game's newest version comes before its older ones. */
export const games: readonly Game[] = folders.flatMap(({ versions }) => versions);

/** By game id. A game need not have any. */
export const bots: Record<string, Bots> = Object.fromEntries(
  folders.flatMap(({ id, bots: own }) => (own ? [[id, own]] : [])),
);
