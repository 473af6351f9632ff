// The games as a page has them: the lid of each box at once, and the rest of a game only when it is shown.
import type { Listing } from '@tableside/kit';
import type { Translation } from '@tableside/kit/shell';
import type { Game } from '@tableside/rules';
import { FOLDERS } from './list.ts';

const LISTINGS = import.meta.glob<Listing>('./*/ui/listing.ts', { eager: true, import: 'listing' });
const TRANSLATIONS = import.meta.glob<Translation>(['./*/words/*.json', '!**/en.json'], {
  import: 'default',
});

export const listings: Listing[] = Object.keys(FOLDERS).flatMap(
  (id) => LISTINGS[`./${id}/ui/listing.ts`] ?? [],
);

/**
 * Every version of a game's rules, for a replay, or none if it is not on the shelf. Its bots come along, since they share
 * its index.
 */
export async function loadRules(id: string): Promise<readonly Game[]> {
  const load = Object.hasOwn(FOLDERS, id) ? FOLDERS[id] : undefined;
  return (await load?.())?.versions ?? [];
}

/** It is empty if the game does not come in that language. */
export const loadGameTranslation = (id: string, language: string): Promise<Translation> =>
  TRANSLATIONS[`./${id}/words/${language}.json`]?.() ?? Promise.resolve({});
