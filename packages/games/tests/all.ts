// Every game in this repository: the built-in ones, and the examples, which a server loads as games from outside.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Game, GameFolder } from '@tableside/rules';
import { FOLDERS } from '../list.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const EXAMPLES = join(ROOT, 'examples');

export const isExample = (id: string): boolean => !(id in FOLDERS);
export const folderOf = (id: string): string => join(isExample(id) ? EXAMPLES : ROOT, id);

/** A module of a game's, by its path in the game's folder. */
export const importFrom = (id: string, path: string) => import(/* @vite-ignore */ join(folderOf(id), path));

export const folders: Record<string, GameFolder> = {};
for (const id of [...Object.keys(FOLDERS), ...readdirSync(EXAMPLES)])
  folders[id] = await importFrom(id, 'index.ts');

export const allGames: Game[] = Object.values(folders).flatMap(({ versions }) => versions);
