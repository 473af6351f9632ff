import type { Problem } from '@tableside/protocol';
import { IntlMessageFormat } from 'intl-messageformat';

export type Values = Record<string, string | number | boolean>;
export type Translate<Key> = (key: Key, values?: Values) => string;

/** All the messages of a language other than English: by the name of the English file, and then by key. */
export type Translation = Record<string, Record<string, string> | undefined>;

let locale = 'en-GB';
let translation: Translation = {};

/** It must be called before anything is said, since what has been said is not said again. */
export function speak(newLocale: string, messages: Translation): void {
  locale = newLocale;
  translation = messages;
}

/** Fills in whole messages, written in ICU MessageFormat. The build has parsed them already. */
export function translator<Key extends string>(part: string, english: Record<Key, string>): Translate<Key> {
  const formats = new Map<Key, IntlMessageFormat>();
  return (key, values) => {
    if (!(key in english)) throw new Error(`There is no message "${key}"`);
    const format =
      formats.get(key) ?? new IntlMessageFormat(translation[part]?.[key] ?? english[key], locale);
    formats.set(key, format);
    return String(format.format(values));
  };
}

/** Why something was refused. The English is the problem's own, which also serves for a reason that is newer than this page. */
export function explain(problem: Problem): string;
export function explain(problem: Problem | undefined): string | undefined;
export function explain(problem: Problem | undefined): string | undefined {
  const translated = problem && translation.problems?.[problem.reason];
  return translated
    ? String(new IntlMessageFormat(translated, locale).format(problem.params))
    : problem?.message;
}

export const listed = (items: (string | number)[], joint: 'and' | 'or' = 'and'): string =>
  new Intl.ListFormat(locale, { type: joint === 'or' ? 'disjunction' : 'conjunction' }).format(
    items.map(String),
  );

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
