import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { gameFoldersIn, looksLikeGame } from '../../library/folders.ts';
import { OperatorError } from '../../platform/operator-error.ts';

/** A path as it must be typed in a command. */
export const quoted = (path: string): string => (/^[\w./\\:-]+$/.test(path) ? path : `"${path}"`);

/** Refuses a folder that is not one game. */
export function needGame(folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new OperatorError(`There is no folder ${resolve(folder)}.`);
  if (looksLikeGame(folder)) return;
  const [inner] = gameFoldersIn(folder);
  throw new OperatorError(
    inner
      ? `${folder} holds games, and is not one itself. Give the folder of one, such as ${quoted(inner)}.`
      : `${folder} is not a game: it has no game.json or rules/about.ts. To start one, run: tableside new-game FOLDER`,
  );
}
