import type { ChatLine } from '@tableside/protocol';
import type { GameUi, Listing } from './contract.ts';
import { listing as deepSea } from './deep-sea/listing.ts';
import { listing as dots } from './dots/listing.ts';
import { listing as dragonsGold } from './dragons-gold/listing.ts';

export const listings: Listing[] = [dots, deepSea, dragonsGold];

export const findListing = (id: string | undefined): Listing | undefined =>
  listings.find((listing) => listing.id === id);

/** A stock phrase is read in this page's language, whoever said it. */
export function wordsOf({ phrase, text }: Pick<ChatLine, 'phrase' | 'text'>): string {
  const said = phrase ? listings.flatMap((listing) => Object.entries(listing.words().phrases ?? {})) : [];
  return said.find(([key]) => key === phrase)?.[1] ?? text;
}

export interface LoadedGame extends Listing {
  ui: GameUi;
}

export async function loadGame(id: string): Promise<LoadedGame> {
  const listing = findListing(id);
  if (!listing) throw new Error(`This page does not know the game "${id}"`);
  // The shell only hands a game's own views and cues back to it, so it need not know their types.
  return { ...listing, ui: (await listing.load()).ui as GameUi };
}
