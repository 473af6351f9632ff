// Over HTTP/1.1 a browser fetches six files at a time, so a table is no more: the script and the styles that every page starts
// with, the bundler's own helpers, the room's script, and its game's script and styles.
import type { Rolldown } from 'vite';

interface Graph {
  getModuleInfo(id: string): { importers: readonly string[] } | null;
}

function inPackages(files: Record<string, string>): RegExp {
  const paths = Object.entries(files).map(([name, pattern]) => `${name}/src/(${pattern})`);
  return new RegExp(`/packages/(${paths.join('|')})\\.\\w+`);
}

/** A package's index imports far more than any one page uses, so the graph cannot tell who needs what is behind it. */
const INDEX = /\/packages\/\w+\/src\/(index|shell)\.ts$/;
const GAME = /\/packages\/games\/([^/]+)\//;
/** Of a game's own files, only the lid of its box is for every page. */
const LID = /\/ui\/listing\.ts$|\|listing$/;
/** These are imported by way of an index, and used only by a page that runs the rules. */
const SCHEMAS = /\/zod\/|\/rules\/game\.ts$/;
const ABOUT = /\/rules\/about\.ts$/;
const SCREENS = /\/ui\/ui\.ts$/;
/** The home page shows covers without their games, so the few figures that a cover shares with its game are for every page. */
const COVER = /\/ui\/Cover\.svelte$/;
const ROOM = /\/RoomPage\.svelte$/;
const TOURNAMENT = /\/TournamentPage\.svelte$/;
const HOME = /\/Home\.svelte$/;
/** So the packages are sorted here. A browser test fails if a table needs a file that these lists have missed. */
const FOR_ROOMS = inPackages({
  kit: '(?!index|shell|coach/).+',
  client: 'room-client',
  protocol: 'history|list-change|patch|problem|ranking|season|update',
  rules: 'catalogue|game|records/parts',
});
const FOR_TOURNAMENTS = inPackages({
  client: 'tournament-api|tournament-client|unpacking',
  protocol: 'tournament',
});
const FOR_EVERY_PAGE = inPackages({
  kit: 'art/Art|art/shapes|layout/Dialog|words/isolated',
  protocol: 'badges|clock|limits|snapshot|text',
  rules: 'lists|places',
});

/** The module, and all that import it, however indirectly. */
function usersOf(id: string, graph: Graph): string[] {
  const users = new Set([id]);
  for (const user of users)
    if (!INDEX.test(user))
      for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  return [...users];
}

function chunkOf(id: string, graph: Graph): string | null {
  if (SCHEMAS.test(id)) return null;
  if (LID.test(id)) return 'start';
  if (GAME.test(id) && [id, ...(graph.getModuleInfo(id)?.importers ?? [])].some((file) => ABOUT.test(file)))
    return 'start';
  const users = usersOf(id, graph);
  const isUsedBy = (files: RegExp): boolean => users.some((user) => files.test(user));
  const games = users.filter((user) => SCREENS.test(user)).map((user) => GAME.exec(user)?.[1]);
  if (GAME.test(id) && isUsedBy(COVER)) return games.length > 0 ? 'start' : null;
  if (GAME.test(id)) return games[0] ?? null;
  if (isUsedBy(FOR_EVERY_PAGE)) return 'start';
  const isForHome = isUsedBy(HOME);
  if (isUsedBy(ROOM) || isUsedBy(FOR_ROOMS) || games.length > 1)
    return isForHome || id.endsWith('.css') ? 'start' : 'room';
  if (isUsedBy(TOURNAMENT) || isUsedBy(FOR_TOURNAMENTS)) return isForHome ? 'start' : 'tournament';
  return isForHome ? 'home' : (games[0] ?? null);
}

const ENTRY = /\/app\/(outside|dev)\.ts$|\.html$/;

export function groupsFor(mode: string): Rolldown.CodeSplittingGroup[] {
  const initial = new Set<string>();
  // The build for games from outside has two pages, and each must run only its own entry.
  const isShared = (id: string): boolean => mode !== 'outside' || !ENTRY.test(id);
  function noteInitial(id: string): null {
    initial.add(id);
    return null;
  }
  return [
    // Two groups never share a file, so this one takes nothing. It notes what a page runs first.
    { tags: ['$initial'], name: noteInitial, priority: 1 },
    { test: isShared, name: (id, graph) => (initial.has(id) ? 'start' : chunkOf(id, graph)) },
  ];
}
