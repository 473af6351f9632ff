// The languages that there are, and the one that this browser keeps.
import type { Translation } from '@tableside/kit/shell';
import { isKept, load, save } from '../storage/storage.ts';

const FILES = import.meta.glob<Translation>('../../words/*.json', { import: 'default' });

export const LANGUAGES = ['en', ...Object.keys(FILES).map((file) => file.replace(/^.*\/|\.json$/g, ''))];

/** Of a tag such as de-CH, in any letter case. */
export const languageOf = (tag: string): string | undefined =>
  LANGUAGES.find((language) => language === tag.trim().toLowerCase().split(/[-_]/)[0]);

/** The language with the browser's region for it, in the form that `Intl` takes. Some systems write de_DE.UTF-8. */
export function localeOf(language: string): string {
  const tag = navigator.languages.find((each) => languageOf(each) === language) ?? '';
  const region = /[-_]([a-z]{2}|\d{3})\b/i.exec(tag)?.[1];
  return region ? `${language}-${region}` : language;
}

export const loadTranslation = (language: string): Promise<Translation> =>
  FILES[`../../words/${language}.json`]?.() ?? Promise.resolve({});

const languageAt = (key: string): string | undefined => languageOf(load(key, { language: '' }).language);

/** A tournament's wall, and a table that was opened from it, keep a language of their own. Until then they have the one that the browser had. */
const IS_WALL = /\/wall\/?$/i.test(location.pathname) || new URLSearchParams(location.search).has('wall');
const KEY = IS_WALL ? 'wall-language' : 'language';
const FIRST = IS_WALL ? languageAt('language') : undefined;

export const storedLanguage = (): string | undefined => languageAt(KEY) ?? FIRST;

export const storeLanguage = (language: string): void => save(KEY, { language });

/** Stores the language that `?lang=` asks for. */
export function storeAskedLanguage(): void {
  const address = new URL(location.href);
  const asked = languageOf(address.searchParams.get('lang') ?? '');
  if (asked) storeLanguage(asked);
  // A link that is copied from the address bar must not change a friend's language.
  address.searchParams.delete('lang');
  if (asked && isKept()) history.replaceState(history.state, '', address);
}
