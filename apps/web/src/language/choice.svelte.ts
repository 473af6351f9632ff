// Which language the page is in, as that changes.
import {
  languageOf,
  loadTranslation,
  storeAskedLanguage,
  storedLanguage,
  storeLanguage,
} from './languages.ts';
import { speak } from './translator.svelte.ts';

let chosen = $state(storedLanguage());

export const chosenLanguage = (): string => chosen ?? 'en';

/** The language that the browser asks for, if that is not English and its user has yet to choose. */
export function languageToOffer(): string | undefined {
  const preferred = navigator.languages.map(languageOf).find(Boolean);
  return chosen || preferred === 'en' ? undefined : preferred;
}

/** Turns the page to the chosen language. If its file does not come, the page stays as it is. */
async function follow(): Promise<void> {
  chosen = storedLanguage();
  const language = chosenLanguage();
  const translation = await loadTranslation(language).catch(() => undefined);
  if (language !== chosenLanguage()) return;
  if (!translation) {
    chosen = document.documentElement.lang;
    return;
  }
  const regional = navigator.languages.find((tag) => languageOf(tag) === language) ?? language;
  speak(language === 'en' ? undefined : regional, translation);
  document.documentElement.lang = language;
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
