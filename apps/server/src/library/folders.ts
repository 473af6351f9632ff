// The folder that GAMES names.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Faulty, isStray, spotOfField, type Fault, type Source } from '@tableside/compiler';
import type { Game } from '@tableside/rules';
import { messageOf, OperatorError } from '../platform/operator-error.ts';

/** Something wrong with the game in a folder. */
export interface GameFaults {
  folder: string;
  faults: Fault[];
}

/** One that lacks the rest is named as faulty. Any other folder is passed over. */
export const looksLikeGame = (folder: string): boolean =>
  ['game.json', 'rules/about.ts', 'ui/listing.ts'].some((file) => existsSync(join(folder, file)));

/** None, if it is a file or cannot be read. */
function subFoldersOf(folder: string): string[] {
  try {
    return entriesOf(folder);
  } catch {
    return [];
  }
}

const entriesOf = (folder: string): string[] =>
  readdirSync(folder).flatMap((name) => (isStray(name) ? [] : join(folder, name)));

/** In the order of their names. A folder that is itself a game is taken as that one. */
export function gameFoldersIn(root: string): string[] {
  try {
    if (looksLikeGame(root)) return [root];
    return entriesOf(root)
      .filter(looksLikeGame)
      .sort(new Intl.Collator('en', { numeric: true }).compare);
  } catch (error) {
    const cause = statSync(root, { throwIfNoEntry: false }) ? messageOf(error) : 'there is no such folder';
    throw new OperatorError(`Cannot read the games in ${root} (${cause}). Check GAMES or --games.`);
  }
}

export const faultsIn = (error: unknown): Fault[] =>
  error instanceof Faulty ? error.faults : [{ file: '', message: messageOf(error) }];

/** Games that are a folder too deep, as they are when an archive has been unpacked. */
const misplacedIn = (root: string): GameFaults[] =>
  subFoldersOf(root)
    .filter((folder) => !looksLikeGame(folder))
    .flatMap((folder) => subFoldersOf(folder).filter(looksLikeGame))
    .map((folder) => ({
      folder,
      faults: [{ file: '', message: `It is a folder too deep. Move it into ${root}.` }],
    }));

export const describeFault = (folder: string, { file, line, message }: Fault): string =>
  `${join(folder, file)}${line ? `:${line}` : ''}: ${message}`;

export const describeFaults = ({ folder, faults }: GameFaults): string[] =>
  faults.map((fault) => describeFault(folder, fault));

export const idInUse = (source: Source, id: string, owner: string): Faulty =>
  new Faulty({
    ...spotOfField(source, 'id'),
    message: `The id "${id}" is in use by ${owner}. Choose another.`,
  });

interface Found {
  source: Source;
  versions: Game[];
}

/** Opens each game that can be opened, and whose id is free. Of two with one id, the folder that is named for it has it. */
export async function openGames<Opened extends Found>(
  root: string | undefined,
  builtIn: readonly Game[],
  open: (folder: string) => Promise<Opened>,
): Promise<{ opened: Opened[]; faulty: GameFaults[] }> {
  const faulty = root && !looksLikeGame(root) ? misplacedIn(root) : [];
  const found: { folder: string; id: string; game: Opened }[] = [];
  for (const folder of root ? gameFoldersIn(root) : []) {
    try {
      const game = await open(folder);
      found.push({ folder, id: game.versions[0]?.id ?? '', game });
    } catch (error) {
      faulty.push({ folder, faults: faultsIn(error) });
    }
  }
  const opened = found.flatMap(({ folder, id, game }) => {
    const rivals = found.filter((other) => other.id === id).map((other) => other.folder);
    const holder = rivals.find((rival) => basename(rival) === id) ?? rivals[0];
    const owner =
      builtIn.find((other) => other.id === id)?.name ?? (holder !== folder && `the game in ${holder}`);
    if (owner) faulty.push({ folder, faults: idInUse(game.source, id, owner).faults });
    return owner ? [] : game;
  });
  return { opened, faulty };
}
