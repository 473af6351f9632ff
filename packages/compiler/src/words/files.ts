// A game's files of words.
import { parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import * as z from 'zod';
import { Faulty, lineAt, messageOf, type Fault, type Spot } from '../fault.ts';
import { jsonIn } from '../json.ts';
import type { Source } from '../source.ts';
import type { Catalogue } from './messages.ts';

const WORDS = /^words\/([a-z]{2})\.json$/;

const catalogueSchema = z.record(z.string(), z.record(z.string(), z.string()));

export const fileOf = (language: string): string => `words/${language}.json`;
export const languageOf = (file: string): string | undefined => WORDS.exec(file)?.[1];

/** The languages besides English that a game has a file for. */
export const translationsOf = (source: Source): string[] =>
  Object.keys(source)
    .flatMap((file) => languageOf(file) ?? [])
    .filter((language) => language !== 'en');

/** Where a message is, or where its part begins if it is not there. */
export function spotOfMessage(source: Source, language: string, ...path: string[]): Spot {
  const file = fileOf(language);
  const text = source[file] ?? '';
  const index = path.reduce((from, name) => Math.max(from, text.indexOf(JSON.stringify(name), from)), 0);
  return { file, line: lineAt(text, index) };
}

export function catalogueOf(source: Source, language: string): Catalogue {
  const { data, error } = catalogueSchema.safeParse(jsonIn(source, fileOf(language)));
  if (data) return data;
  const path = error.issues[0]?.path.map(String) ?? [];
  const message =
    'The file must hold sections, and each section messages: { "board": { "take": "Take one" } }';
  throw new Faulty({ ...spotOfMessage(source, language, ...path), message });
}

/** Messages are parsed as they are compiled, so that a malformed one is found at once and no page needs the parser. */
export function parsedWords(source: Source, language: string): Record<string, unknown> {
  const faults: Fault[] = [];
  function parsed(part: string, key: string, message: string): MessageFormatElement[] {
    try {
      return parse(message);
    } catch (error) {
      const cause = messageOf(error).toLowerCase().replaceAll('_', ' ');
      faults.push({
        ...spotOfMessage(source, language, part, key),
        message: `The message "${key}" is not valid ICU MessageFormat: ${cause}.`,
      });
      return [];
    }
  }
  const parts = Object.entries(catalogueOf(source, language)).map(([part, messages]) => [
    part,
    Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, parsed(part, key, text)])),
  ]);
  if (faults.length > 0) throw new Faulty(...faults);
  return Object.fromEntries(parts) as Record<string, unknown>;
}
