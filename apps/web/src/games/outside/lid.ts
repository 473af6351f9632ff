// The first file of a game from outside, which the server's compiler writes.
import type { GameUi, Listing } from '@tableside/kit';
import type { Translation } from '@tableside/kit/shell';
import type { GameFolder } from '@tableside/rules';
import { BASE } from '../../platform/router.svelte.ts';
import { shielded, shieldedPart, shieldedUi } from './shield.ts';

interface Lid {
  listing: Listing;
  edition: string;
  /** The address of its one style sheet. */
  styles: string;
  /** By language, the parts of its words that any page may need. */
  words: Record<string, Translation | undefined>;
  translations: Record<string, (() => Promise<{ default: Translation }>) | undefined>;
  loadFolder(): Promise<GameFolder>;
}

/** A game from outside, in the form that the page has a built-in one. */
export interface Box {
  listing: Listing;
  edition: string;
  lidWords(language: string): Translation;
  loadWords(language: string): Promise<Translation>;
  loadFolder(): Promise<GameFolder>;
}

function addStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }),
    ),
  );
}

/** It rejects if the game's listing throws, since every page reads that. */
export async function openBox(path: string): Promise<Box> {
  const { listing, edition, styles, words, translations, loadFolder } = (await import(
    /* @vite-ignore */ BASE + path
  )) as Lid;
  const { line, modes = [], fields = [] } = listing.words();
  const { id, name, seats, defaults } = listing;
  const isWhole =
    [id, name, line].every((text) => typeof text === 'string') && seats.min <= seats.max && defaults;
  if (!isWhole || ![modes, fields].every(Array.isArray))
    throw new Error(
      `The listing of ${id} must have all of rules/about.ts, and words with a line, modes and fields`,
    );
  const named = (parts: Translation = {}): Translation =>
    Object.fromEntries(Object.entries(parts).map(([part, messages]) => [`${listing.id}/${part}`, messages]));
  let styling: Promise<unknown> | undefined;
  const styled = async <Part>(part: Promise<Part>): Promise<Part> =>
    (await Promise.all([part, (styling ??= addStyles(styles))]))[0];
  const english = { ...listing.words(), modes, fields };
  return {
    edition,
    loadFolder,
    lidWords: (language) => named(words[language]),
    loadWords: async (language) => named((await translations[language]?.())?.default),
    listing: {
      ...listing,
      words: shielded(() => ({ ...english, ...listing.words() }), english),
      cover: async () => ({ default: shieldedPart((await styled(listing.cover())).default) }),
      load: async () => ({ ui: shieldedUi((await styled(listing.load())).ui as GameUi) }),
    },
  };
}
