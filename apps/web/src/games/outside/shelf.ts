// The games from outside: those on offer, and the older editions that a server keeps for the matches that began with them.
import type { OutsideGames } from '@tableside/protocol';
import { openBox, type Box } from './lid.ts';

const offered = new Map<string, Box>();
let former = new Map<string, OutsideGames['former'][string]>();

/** One whose lid cannot be opened is left out, and the others are still offered. */
export async function openOffered(games: OutsideGames): Promise<Box[]> {
  former = new Map(Object.entries(games.former));
  for (const box of await Promise.all(games.lids.map((lid) => openBox(lid).catch(reportError))))
    if (box) offered.set(box.listing.id, box);
  return [...offered.values()];
}

export const offeredIds = (): string[] => [...offered.keys()];

export const formerName = (id: string): string | undefined => former.get(id)?.name;

/** The edition that has to be fetched for a game, if what is on offer will not do. */
export function keptEdition(id: string, edition = former.get(id)?.edition): string | undefined {
  return edition === offered.get(id)?.edition ? undefined : edition;
}

/** Nothing if it is no game from outside. */
export async function boxOf(id: string, edition?: string): Promise<Box | undefined> {
  const kept = keptEdition(id, edition);
  return kept ? openBox(`games/editions/${encodeURIComponent(kept)}`) : offered.get(id);
}
