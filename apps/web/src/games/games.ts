import { listings, loadFolder as loadBuiltIn, loadGameTranslation } from '@tableside/games/shelf';
import { phraseOf, type GameUi, type Listing } from '@tableside/kit';
import type { ChatLine, Room } from '@tableside/protocol';
import type { GameFolder } from '@tableside/rules';
import { alsoSpeak } from '../platform/language/choice.svelte.ts';
import { boxOf, formerName, keptEdition } from './outside/shelf.ts';
import { gameOfPhrase } from './phrases.ts';

export { listings };

/** The app is built twice. A server with no game from outside sends the build from which all that is behind this is cut. */
export const TAKES_OUTSIDE = import.meta.env.MODE === 'outside';

export const findListing = (id: string | undefined): Listing | undefined =>
  listings.find((listing) => listing.id === id);

export const nameOfGame = (id: string): string =>
  findListing(id)?.name ?? (TAKES_OUTSIDE ? (formerName(id) ?? id) : id);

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
  /** Its edition, if it is from outside and is not the one on offer. */
  kept?: string;
}

/** The older edition that a room needs, if it does: that of its match, or of a game that has been removed. */
export const keptFor = (room: Room | undefined): string | undefined =>
  TAKES_OUTSIDE && room ? keptEdition(room.game, room.match?.edition) : undefined;

export const isGameOf = (room: Room | undefined, game: LoadedGame | undefined): boolean =>
  game?.id === room?.game && (!TAKES_OUTSIDE || game?.kept === keptFor(room));

/** A game's rules and bots. A record from another server may name an edition that this one never had, and gets today's. */
export async function loadFolder(id: string, edition?: string): Promise<GameFolder | undefined> {
  const box = TAKES_OUTSIDE ? await boxOf(id, edition).catch(() => boxOf(id)) : undefined;
  return box ? box.loadFolder() : loadBuiltIn(id);
}

/** Brings a game's screens, and its words in the page's language. */
export async function loadGame(id: string, edition?: string): Promise<LoadedGame> {
  const box = TAKES_OUTSIDE ? await boxOf(id, edition) : undefined;
  const listing = box?.listing ?? findListing(id);
  if (!listing) throw new Error(`This page does not know the game "${id}"`);
  const [{ ui }] = await Promise.all([
    listing.load(),
    alsoSpeak(id, box?.loadWords ?? ((language) => loadGameTranslation(id, language))),
  ]);
  // The shell only hands a game's own views and cues back to it, so it need not know their types.
  return { ...listing, ui: ui as GameUi, ...(box && { kept: keptEdition(id, edition) }) };
}
