// That a game has all the words that it asks for, in each language that it comes in.
import { lineAt, type Fault } from '../fault.ts';
import type { Source } from '../source.ts';
import { catalogueOf, spotOfMessage, translationsOf } from './files.ts';
import { slipsOf, type Catalogue, type Slip } from './messages.ts';

export { catalogueOf, translationsOf };

/** A call of a translator named `t`, whose key is written out. */
const ASKED = /(?<![\w$.])t\(\s*(['"])(.+?)\1\s*[,)]/g;

function unknownKeys(source: Source, english: Catalogue): Fault[] {
  const keys = new Set(Object.values(english).flatMap(Object.keys));
  return Object.entries(source)
    .filter(([file]) => /^ui\/.*\.(ts|js|svelte)$/.test(file) && !file.includes('.test.'))
    .flatMap(([file, text]) =>
      [...text.matchAll(ASKED)]
        .filter(([, , key = '']) => !keys.has(key))
        .map(({ 2: key, index }) => ({
          file,
          line: lineAt(text, index),
          message: `There is no message "${key}" in words/en.json.`,
        })),
    );
}

/** `inRules` is the English that the rules hold: that of their `reasons`, and of their `phrases`. */
export function faultsInWords(source: Source, inRules: Catalogue): (Fault & Pick<Slip, 'mayBeMeant'>)[] {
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
  return [...unknownKeys(source, english), ...slips];
}
