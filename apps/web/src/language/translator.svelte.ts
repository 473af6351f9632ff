import type { Problem } from '@tableside/protocol';
import { IntlMessageFormat } from 'intl-messageformat';

export type Values = Record<string, string | number | boolean>;
export type Translate<Key> = (key: Key, values?: Values) => string;

/** All the messages of a language other than English: by the name of the English file, and then by key. */
export type Translation = Record<string, Record<string, string> | undefined>;

const ENGLISH = 'en-GB';

let locale = $state(ENGLISH);
let translation = $state.raw<Translation>({});
const formats: Record<string, IntlMessageFormat> = {};

/** Whatever a template or a derived value says is said again in the new language. A plain constant is not. */
export function speak(newLocale: string | undefined, messages: Translation): void {
  locale = newLocale ?? ENGLISH;
  translation = messages;
}

/** Read it where words are made after an `await`, so that they are made again in a new language. */
export const spokenLocale = (): string => locale;

/** Fills in whole messages, written in ICU MessageFormat. The build has parsed them already. */
export function translator<Key extends string>(part: string, english: Record<Key, string>): Translate<Key> {
  return (key, values) => {
    if (!(key in english)) throw new Error(`There is no message "${key}"`);
    const id = `${locale} ${part} ${key}`;
    formats[id] ??= new IntlMessageFormat(translation[part]?.[key] ?? english[key], locale);
    return String(formats[id].format(values));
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
