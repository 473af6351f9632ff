// What a room needs goes in three files, by who else needs it. It would otherwise be thirty.
import type { Rolldown } from 'vite';

interface Graph {
  getModuleInfo(id: string): { importers: readonly string[] } | null;
}

/** A package's index imports far more than any one page uses, so the graph cannot tell who needs what is behind it. */
const INDEX = /\/packages\/\w+\/src\/(index|shell)\.ts$/;
/** Of a game's own files, only the lid of its box is for every page. */
const GAME = /\/packages\/games\/[^/]+\//;
const LID = /\/ui\/listing\.ts$|\|listing$/;
const ABOUT = /\/rules\/about\.ts$/;
/** So the kit is sorted here: all of it but the parts that few boards use is for every room, and some is for the home page too. */
const KIT_FOR_ROOMS =
  /\/packages\/kit\/src\/(?!index|shell|coach\/|cards\/|words\/cards|choices\/(drag|DropZone|NumberField|plan)|words\/lean|layout\/(Pills|RuleCard))/;
const KIT_FOR_HOME = /\/packages\/kit\/src\/(art\/(Art|shapes)|layout\/Dialog|words\/isolated)/;
/** These are a few lines each, which would cost more as files of their own. */
const SMALL = /\/packages\/(protocol\/src\/(badges|clock|limits|snapshot)|rules\/src\/(lists|places))\.ts$/;

function chunkOf(id: string, graph: Graph): string | null {
  if (SMALL.test(id)) return 'pages';
  if (GAME.test(id)) {
    const isAbout = [id, ...(graph.getModuleInfo(id)?.importers ?? [])].some((file) => ABOUT.test(file));
    return isAbout || LID.test(id) ? 'pages' : null;
  }
  const users = new Set([id]);
  for (const user of users)
    if (!INDEX.test(user) && !GAME.test(user))
      for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  const isUsedBy = (files: RegExp): boolean => [...users].some((user) => files.test(user));
  if (!isUsedBy(/\/RoomPage\.svelte$/) && !isUsedBy(KIT_FOR_ROOMS)) return null;
  return isUsedBy(/\/(Home|Cover)\.svelte$/) || isUsedBy(KIT_FOR_HOME) ? 'pages' : 'room';
}

const ENTRY = /\/app\/(outside|dev)\.ts$|\.html$/;

/** The build for games from outside has two pages, and each must run only its own entry. */
export const groupsFor = (mode: string): Rolldown.CodeSplittingGroup[] => [
  { name: 'start', tags: ['$initial'], test: (id) => mode !== 'outside' || !ENTRY.test(id), priority: 1 },
  { name: chunkOf },
];
