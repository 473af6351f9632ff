// Which language this browser reads the page in.
import { isKept, load, save } from '../storage.ts';
import { speak, type Translation } from './translator.ts';

const FILES = import.meta.glob<Translation>('./*.json', { import: 'default' });

export const LANGUAGES = ['en', ...Object.keys(FILES).map((file) => file.slice(2, -5))];

/** Of a tag such as de-CH, in any letter case. */
const languageOf = (tag: string): string | undefined =>
  LANGUAGES.find((language) => language === tag.trim().toLowerCase().split(/[-_]/)[0]);

export const loadTranslation = (language: string): Promise<Translation | undefined> =>
  FILES[`./${language}.json`]?.() ?? Promise.resolve(undefined);

const chosen = (): string | undefined => languageOf(load('language', { language: '' }).language);

export const remember = (language: string): void => save('language', { language });

/** The language that the browser asks for, if that is not English and its user has yet to choose. */
export function languageToOffer(): string | undefined {
  const preferred = navigator.languages.map(languageOf).find(Boolean);
  return chosen() || preferred === 'en' ? undefined : preferred;
}

/** Loads the page afresh in a language. It goes by the address, which works where storage is blocked too. */
export function switchTo(language: string): void {
  const address = new URL(location.href);
  address.searchParams.set('lang', language);
  history.replaceState(history.state, '', address);
  location.reload();
}

/** Settles the page's language. If its file does not come, the page is in English. */
export async function setLanguage(): Promise<void> {
  const address = new URL(location.href);
  const asked = languageOf(address.searchParams.get('lang') ?? '');
  if (asked) remember(asked);
  // A link that is copied from the address bar must not change a friend's language.
  address.searchParams.delete('lang');
  if (asked && isKept()) history.replaceState(history.state, '', address);

  const language = chosen() ?? 'en';
  const translation = await loadTranslation(language).catch(() => undefined);
  if (!translation) return;
  speak(navigator.languages.find((tag) => languageOf(tag) === language) ?? language, translation);
  document.documentElement.lang = language;
}
