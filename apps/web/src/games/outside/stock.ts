import type { OutsideGames } from '@tableside/protocol';
import { addWords } from '../../platform/language/choice.svelte.ts';
import { findListing, listings } from '../games.ts';
import { lendModules } from './lend.ts';
import { openOffered } from './shelf.ts';

/** Puts the games that the page's head names beside the built-in ones. Call it before the app starts. */
export async function stockShelf(): Promise<void> {
  lendModules();
  const head = document.querySelector<HTMLMetaElement>('meta[name=games]');
  for (const { listing, lidWords } of await openOffered(JSON.parse(head?.content ?? '') as OutsideGames)) {
    if (findListing(listing.id)) continue;
    listings.push(listing);
    addWords(`${listing.id}/lid`, async (language) => lidWords(language));
  }
}
