import { IntlMessageFormat } from 'intl-messageformat';

const LOCALE = 'en-GB';

export type Values = Record<string, string | number | boolean>;
export type Translate<Key> = (key: Key, values?: Values) => string;

/** Fills in whole messages, written in ICU MessageFormat. The build has parsed them already. */
export function translator<Key extends string>(messages: Record<Key, string>): Translate<Key> {
  const formats = new Map<Key, IntlMessageFormat>();
  return (key, values) => {
    if (!(key in messages)) throw new Error(`There is no message "${key}"`);
    const format = formats.get(key) ?? new IntlMessageFormat(messages[key], LOCALE);
    formats.set(key, format);
    return String(format.format(values));
  };
}

const LISTS = {
  and: new Intl.ListFormat(LOCALE),
  or: new Intl.ListFormat(LOCALE, { type: 'disjunction' }),
};

export const listed = (items: (string | number)[], joint: keyof typeof LISTS = 'and'): string =>
  LISTS[joint].format(items.map(String));

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
