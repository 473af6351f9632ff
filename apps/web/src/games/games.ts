import { listings, loadFolder, loadGameTranslation } from '@tableside/games/shelf';
import { phraseOf, type GameUi, type Listing } from '@tableside/kit';
import type { ChatLine } from '@tableside/protocol';
import { alsoSpeak } from '../platform/language/choice.svelte.ts';
import { gameOfPhrase } from './phrases.ts';

export { listings, loadFolder };

export const findListing = (id: string | undefined): Listing | undefined =>
  listings.find((listing) => listing.id === id);

/** A line of chat, in a room that is playing this game. A stock phrase is read in this page's language, whoever said it. */
export function wordsOf(line: Pick<ChatLine, 'phrase' | 'text'>, playing: string | undefined): string {
  const { phrase, text } = line;
  if (!phrase) return text;
  // One that no game has belongs to a tournament's table.
  return phraseOf(
    gameOfPhrase(listings, line, playing) ?? { id: 'table', phrases: { [phrase]: text } },
    phrase,
  );
}

export interface LoadedGame extends Listing {
  ui: GameUi;
}

/** Brings a game's screens, and its words in the page's language. */
export async function loadGame(id: string): Promise<LoadedGame> {
  const listing = findListing(id);
  if (!listing) throw new Error(`This page does not know the game "${id}"`);
  const [{ ui }] = await Promise.all([
    listing.load(),
    alsoSpeak(id, (language) => loadGameTranslation(id, language)),
  ]);
  // The shell only hands a game's own views and cues back to it, so it need not know their types.
  return { ...listing, ui: ui as GameUi };
}
