import type { About, Problem } from '@tableside/rules';
import { IntlMessageFormat } from 'intl-messageformat';
import { elided } from './elision.ts';

export type Values = Record<string, string | number | boolean>;
export type Translate<Key> = (key: Key, values?: Values) => string;

/** The messages of a language other than English, by part and then by key. A game's parts are named as `dots/board` is. */
export type Translation = Record<string, Record<string, string> | undefined>;

type Owner = Pick<About, 'id'>;

const ENGLISH = 'en-GB';

let locale = $state(ENGLISH);
let spoken = $state.raw({ translation: {} as Translation, formats: {} as Record<string, IntlMessageFormat> });

/** Whatever a template or a derived value says is said again in the new language. A plain constant is not. */
export function speak(newLocale: string | undefined, translation: Translation): void {
  locale = newLocale ?? ENGLISH;
  spoken = { translation, formats: {} };
}

/** Read it where words are made after an `await`, so that they are made again in a new language. */
export const spokenLocale = (): string => locale;

/** Nothing if the language of the moment lacks this message. */
function translated(part: string, key: string, values?: Values): string | undefined {
  const messages = spoken.translation[part] ?? {};
  const message = Object.hasOwn(messages, key) ? messages[key] : undefined;
  if (message === undefined) return undefined;
  const format = (spoken.formats[`${part} ${key}`] ??= new IntlMessageFormat(message, locale));
  const text = String(format.format(values));
  return locale.startsWith('fr') ? elided(text, values) : text;
}

/** Fills in whole messages, written in ICU MessageFormat. The build has parsed them already. */
export function translator<Key extends string>(part: string, english: Record<Key, string>): Translate<Key> {
  const formats: Partial<Record<Key, IntlMessageFormat>> = {};
  return (key, values) => {
    if (!(key in english)) throw new Error(`There is no message "${key}"`);
    return (
      translated(part, key, values) ??
      String((formats[key] ??= new IntlMessageFormat(english[key], ENGLISH)).format(values))
    );
  };
}

/** The same for one part of a game's `words/en.json`. */
export const gameTranslator = <Key extends string>(
  game: Owner,
  part: string,
  english: Record<Key, string>,
): Translate<Key> => translator(`${game.id}/${part}`, english);

/** One of a game's stock phrases. Its English is in the game's rules. */
export const phraseOf = (game: Pick<About, 'id' | 'phrases'>, key: string): string =>
  translated(`${game.id}/phrases`, key) ?? game.phrases?.[key] ?? key;

/**
 * Why something was refused: by the rules of this `game`, or else by Tableside itself. The English is the problem's own,
 * which also serves for a reason that is newer than this page.
 */
export function explain(problem: Problem, game?: Owner): string;
export function explain(problem: Problem | undefined, game?: Owner): string | undefined;
export function explain(problem: Problem | undefined, game?: Owner): string | undefined {
  if (!problem) return undefined;
  return (
    translated(game ? `${game.id}/reasons` : 'reasons', problem.reason, problem.params) ?? problem.message
  );
}

/** These are slow to make, and a board may list something in the label of every piece. */
const lists = $derived({
  and: new Intl.ListFormat(locale, { type: 'conjunction' }),
  or: new Intl.ListFormat(locale, { type: 'disjunction' }),
});

export const listed = (items: (string | number)[], joint: 'and' | 'or' = 'and'): string =>
  lists[joint].format(items.map(String));
