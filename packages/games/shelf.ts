// The games as a page has them: the lid of each box at once, and the rest of a game only when it is shown.
import type { Listing } from '@tableside/kit';
import type { Translation } from '@tableside/kit/shell';
import type { GameFolder } from '@tableside/rules';
import { FOLDERS } from './list.ts';

const LISTINGS = import.meta.glob<Listing>('./*/ui/listing.ts', { eager: true, import: 'listing' });
const TRANSLATIONS = import.meta.glob<Translation>(['./*/words/*.json', '!**/en.json'], {
  import: 'default',
});

export const listings: Listing[] = Object.keys(FOLDERS).flatMap(
  (id) => LISTINGS[`./${id}/ui/listing.ts`] ?? [],
);

/** A game's rules and bots, for a replay or a match in the page. There are none if it is not on the shelf. */
export async function loadFolder(id: string): Promise<GameFolder | undefined> {
  return Object.hasOwn(FOLDERS, id) ? FOLDERS[id]?.() : undefined;
}

/** It is empty if the game does not come in that language. */
export const loadGameTranslation = (id: string, language: string): Promise<Translation> =>
  TRANSLATIONS[`./${id}/words/${language}.json`]?.() ?? Promise.resolve({});
