// Which language the page is in, as that changes.
import { speak, type Translation } from '@tableside/kit/shell';
import { untrack } from 'svelte';
import {
  languageOf,
  loadTranslation,
  localeOf,
  storeAskedLanguage,
  storedLanguage,
  storeLanguage,
} from './languages.ts';

type Source = (language: string) => Promise<Translation>;

let chosen = $state(storedLanguage());
/** Where the page's words come from: Tableside's own file, and that of each game that it has shown. */
const sources: Record<string, Source> = { '': loadTranslation };

export const chosenLanguage = (): string => chosen ?? 'en';

/** The language that the browser asks for, if that is not English and its user has yet to choose. */
export function languageToOffer(): string | undefined {
  const preferred = navigator.languages.map(languageOf).find(Boolean);
  return chosen || preferred === 'en' ? undefined : preferred;
}

/** Turns the page to the chosen language. If Tableside's own file does not come, the page stays as it is. */
async function speakChosen(): Promise<void> {
  const language = chosenLanguage();
  const files = await Promise.all(Object.values(sources).map((load) => load(language))).catch(
    () => undefined,
  );
  if (language !== chosenLanguage()) return;
  if (!files) {
    chosen = document.documentElement.lang;
    return;
  }
  speak(
    language === 'en' ? undefined : localeOf(language),
    Object.fromEntries(files.flatMap(Object.entries)),
  );
  document.documentElement.lang = language;
}

function follow(): Promise<void> {
  chosen = storedLanguage();
  return speakChosen();
}

/** Adds a game's words to the page's, for whichever language is chosen next. */
export function addWords(game: string, source: Source): void {
  // Without its own file a game is in English, and the rest of the page is still translated.
  sources[game] = (language) => source(language).catch(() => ({}));
}

/** The same, and in this language too. */
export function alsoSpeak(game: string, source: Source): Promise<void> {
  addWords(game, source);
  // Whatever loads a game must not load it again when the language changes.
  return untrack(speakChosen);
}

export function switchTo(language: string): Promise<void> {
  storeLanguage(language);
  return follow();
}

/** Settles the page's first language, and follows what is chosen in this browser's other tabs. */
export function startLanguage(): Promise<void> {
  storeAskedLanguage();
  addEventListener('storage', () => storedLanguage() !== chosen && void follow());
  return follow();
}
