// That a game has all the words that it asks for, in each language that it comes in.
import { posix } from 'node:path';
import { lineAt, type Fault } from '../fault.ts';
import type { Source } from '../source.ts';
import { catalogueOf, parsedWords, spotOfMessage, translationsOf } from './files.ts';
import { namesIn, slipsOf, type Catalogue, type Slip } from './messages.ts';

export { catalogueOf, translationsOf };

/** A call of a translator named `t` whose key is written out, with its values if they are a plain list of names or none. */
const ASKED = /(?<![\w$.])t\(\s*(['"])([^'"]+)\1\s*(\)|,\s*\{[^{}]*\}\s*,?\s*\)|,)/g;
const MADE = /\bt = translator\(\w+, ['"](\w+)/;
const IMPORTED = /import \{(?:[^}]*[\s,])?t\s*(?:,[^}]*)?\} from ['"](\.[^'"]+)/;

/** The section of the words that `t` reads in a file, if that can be told. */
function partIn(source: Source, file: string): string | undefined {
  const path = IMPORTED.exec(source[file] ?? '')?.[1];
  const home = path ? posix.join(posix.dirname(file), path) : file;
  return MADE.exec(source[home] ?? source[`${home}.ts`] ?? '')?.[1];
}

function faultInCall(
  messages: Catalogue[string],
  part: string,
  key: string,
  values: string,
): string | undefined {
  const message = messages[key];
  if (message === undefined) return `There is no message "${key}" in the section "${part}" of words/en.json.`;
  if (values === ',' || values.includes('...')) return undefined;
  const lacking = namesIn(message).find((name) => !values.match(/[\w$]+/g)?.includes(name));
  return lacking && `The message "${key}" needs {${lacking}} in words/en.json, and is not given it here.`;
}

function faultsInCalls(source: Source, english: Catalogue): Fault[] {
  return Object.entries(source).flatMap(([file, text]) => {
    const part = file.startsWith('ui/') && !file.includes('.test.') && partIn(source, file);
    if (!part) return [];
    return [...text.matchAll(ASKED)].flatMap(({ 2: key = '', 3: values = '', index }) => {
      const message = faultInCall(english[part] ?? {}, part, key, values);
      return message ? [{ file, line: lineAt(text, index), message }] : [];
    });
  });
}

/** `inRules` is the English that the rules hold: that of their `reasons`, and of their `phrases`. */
export function faultsInWords(source: Source, inRules: Catalogue): (Fault & Pick<Slip, 'mayBeMeant'>)[] {
  // This throws if any message is malformed, and then they cannot be compared.
  for (const language of ['en', ...translationsOf(source)]) parsedWords(source, language);
  const english = catalogueOf(source, 'en');
  const slips = translationsOf(source).flatMap((language) =>
    slipsOf(catalogueOf(source, language), { ...english, ...inRules }, language).map(
      ({ part, key, what, mayBeMeant }) => ({
        mayBeMeant,
        ...spotOfMessage(source, language, part, key),
        message: `The message "${key}" of "${part}" ${what}.`,
      }),
    ),
  );
  return [...faultsInCalls(source, english), ...slips];
}
