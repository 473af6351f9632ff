// Words are kept beside what says them, and sent when they are needed. This turns the one arrangement into the other.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from '@formatjs/icu-messageformat-parser';
import { EVERYWHERE } from '../../../packages/compiler/src/words/messages.ts';
import { normalizePath, type Plugin } from 'vite';

type Parts = Record<string, unknown>;

const GAMES = dirname(fileURLToPath(import.meta.resolve('@tableside/games')));
const ENGLISH = '\0english:';
const WORDS = /\/words\/.+\.json$/;

/** Messages are parsed as they are built, so that a malformed one fails the build and no page needs the parser. */
function parsed(json: string, file: string): Parts {
  return JSON.parse(json, (key, value: unknown) => {
    try {
      return typeof value === 'string' ? parse(value) : value;
    } catch (cause) {
      throw new Error(`The message "${key}" in ${file} is malformed: ${String(cause)}`, { cause });
    }
  }) as Parts;
}

const read = (file: string): Parts => (existsSync(file) ? parsed(readFileSync(file, 'utf8'), file) : {});

/** The game whose `words` folder holds this file, if any does. */
const gameOf = (file: string): string | undefined => /\/games\/([^/]+)\/words\/[^/]+$/.exec(file)?.[1];

/** The parts of a game's translation that go with every page, or the others, named as the kit looks them up. */
const partsOf = (game: string, parts: Parts, everywhere: boolean): [string, unknown][] =>
  Object.entries(parts)
    .filter(([part]) => EVERYWHERE.includes(part) === everywhere)
    .map(([part, messages]) => [`${game}/${part}`, messages]);

/** A game's translation holds what only its own pages need. The rest of it goes with the web app's. */
function rearranged(file: string, parts: Parts): Parts {
  const game = gameOf(file);
  if (game) return Object.fromEntries(partsOf(game, parts, false));
  if (!/\/web\/src\/words\/[^/]+$/.test(file)) return parts;
  const lids = readdirSync(GAMES).flatMap((id) =>
    partsOf(id, read(join(GAMES, id, 'words', basename(file))), true),
  );
  return { ...parts, ...Object.fromEntries(lids) };
}

/** Each part of a game's English is a module of its own, so that a listing does not bring the board's words along. */
function englishModule(folder: string, part: string | undefined): string {
  const parts = read(join(folder, 'en.json'));
  if (part) return `export default ${JSON.stringify(parts[part])}`;
  return Object.keys(parts)
    .map((name) => `export { default as ${name} } from ${JSON.stringify(`${ENGLISH}${folder}|${name}`)};`)
    .join('\n');
}

const noParser = fileURLToPath(import.meta.resolve('@formatjs/icu-messageformat-parser/no-parser.js'));

export const words: Plugin = {
  name: 'words',
  enforce: 'pre',
  config: () => ({ resolve: { alias: { '@formatjs/icu-messageformat-parser': noParser } } }),
  resolveId: {
    filter: { id: /\/words\/en\.json$|english:/ },
    handler(id, importer = '') {
      const own = id.startsWith(ENGLISH) ? id : ENGLISH + normalizePath(resolve(importer, '..', dirname(id)));
      return { id: own, moduleSideEffects: false };
    },
  },
  load: {
    filter: { id: /english:/ },
    handler(id) {
      const [folder = '', part] = id.slice(ENGLISH.length).split('|');
      return englishModule(folder, part);
    },
  },
  transform: {
    filter: { id: WORDS },
    handler: (json, file) => JSON.stringify(rearranged(file, parsed(json, file))),
  },
  // In `npm run dev`. A file of words feeds modules that do not import it, so a change to one makes everything again.
  configureServer: ({ watcher }) => void watcher.add(GAMES),
  hotUpdate({ file }) {
    if (!WORDS.test(file)) return undefined;
    this.environment.moduleGraph.invalidateAll();
    this.environment.hot.send({ type: 'full-reload' });
    return [];
  },
};
