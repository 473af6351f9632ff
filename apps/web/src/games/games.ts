import { listings, loadGameTranslation, loadRules } from '@tableside/games/shelf';
import { phraseOf, type GameUi, type Listing } from '@tableside/kit';
import type { ChatLine } from '@tableside/protocol';
import { alsoSpeak } from '../platform/language/choice.svelte.ts';

export { listings, loadRules };

export const findListing = (id: string | undefined): Listing | undefined =>
  listings.find((listing) => listing.id === id);

/**
 * A line of chat. A stock phrase is read in this page's language, whoever said it. Its key means something only in its
 * own game, which is the one that has this English for it, or else the game that is being played.
 */
export function wordsOf(
  { phrase, text }: Pick<ChatLine, 'phrase' | 'text'>,
  playing: string | undefined,
): string {
  if (phrase === undefined) return text;
  const knowing = listings.filter(({ phrases = {} }) => Object.hasOwn(phrases, phrase));
  const exact = knowing.filter(({ phrases }) => phrases?.[phrase] === text);
  const game = (exact.length > 0 ? exact : knowing).find(({ id }) => id === playing) ?? exact[0];
  return game ? phraseOf(game, phrase) : text;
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
