import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { catalogueOf, elementsOf, isWords, KEYED, sourcesIn, TRANSLATED } from './testing/catalogue.ts';

const english = catalogueOf('en');
const keysOf = (catalogue) =>
  Object.entries(catalogue)
    .flatMap(([part, messages]) => Object.keys(messages).map((key) => `${part}: ${key}`))
    .sort();
const namesIn = (message) =>
  [
    ...new Set(elementsOf(message).flatMap((element) => (isWords(element) ? [] : (element.value ?? [])))),
  ].sort();
const choicesIn = (message, kind) =>
  elementsOf(message).filter((element) => element.options && 'pluralType' in element === (kind === 'plural'));
const casesIn = (message) =>
  choicesIn(message, 'select').flatMap(({ value, options }) =>
    Object.keys(options).map((key) => `${value} ${key}`),
  );

test('every English message is used', () => {
  const sources = new Map(sourcesIn('apps/web/src'));
  /** The first argument of each call, in a file, to the translator of a part. */
  function keysAskedIn(file, text, part) {
    const makes = (source) => source.includes(`translator('${part}'`);
    const imports = [...text.matchAll(/import \{ (?:t as )?(\w+) \} from '(\..*text\.ts)'/g)];
    const name = makes(text)
      ? 't'
      : imports.find(([, , path]) => makes(sources.get(join(dirname(file), path))))?.[1];
    return name
      ? [...text.matchAll(new RegExp(`\\b${name}\\((?=((?:[^(),]|\\([^()]*\\))*))`, 'g'))].map(
          ([, key]) => key,
        )
      : [];
  }
  const { problems, offer, ...parts } = english;
  const unused = Object.entries(parts).flatMap(([part, messages]) => {
    const text = [...sources].flatMap(([file, its]) => keysAskedIn(file, its, part)).join();
    const patterns = [...text.matchAll(/`([\w.-]+)\$\{[^`]*\}([\w.-]*)`/g)];
    const isUsed = (key) =>
      text.includes(`'${key}'`) ||
      patterns.some(([, start, end]) => key.startsWith(start) && key.endsWith(end));
    return Object.keys(messages).flatMap((key) => (isUsed(key) ? [] : `${part}: ${key}`));
  });
  expect(unused).toEqual([]);
  expect([Object.keys(offer), problems['not-your-turn']]).toEqual([
    ['accept', 'decline'],
    'It is not your turn.',
  ]);
});

describe.each(TRANSLATED)('%s', (language) => {
  const catalogue = catalogueOf(language);
  const pairs = Object.entries(catalogue).flatMap(([part, messages]) =>
    Object.entries(messages).map(([key, message]) => ({
      part,
      key: `${part}: ${key}`,
      message,
      source: english[part]?.[key] ?? '',
    })),
  );
  const failing = (isWrong) => pairs.filter(isWrong).map(({ key }) => key);

  test('has every message and every reason, and no other', () => {
    expect(keysOf(catalogue)).toEqual(keysOf(english));
  });

  // A problem's `detail` and `result` are in English, so a translation may leave them out.
  test('has the placeholders of the English', () => {
    const optional = (part) => (part === 'problems' ? ['detail', 'result'] : []);
    const required = (message, part) =>
      namesIn(message)
        .filter((name) => !optional(part).includes(name))
        .join();
    expect(
      failing(
        ({ part, message, source }) =>
          required(message, part) !== required(source, part) ||
          namesIn(message).some((name) => !namesIn(source).includes(name)),
      ),
    ).toEqual([]);
  });

  test('chooses among the same cases as the English', () => {
    const isMissing = (message, source) => casesIn(source).some((each) => !casesIn(message).includes(each));
    expect(
      failing(
        ({ part, message, source }) =>
          part !== 'problems' && (isMissing(message, source) || isMissing(source, message)),
      ),
    ).toEqual([]);
  });

  test('shows no key of a problem as it is', () => {
    expect(failing(({ part, message }) => part === 'problems' && message.match(KEYED))).toEqual([]);
  });

  test('has only plural forms that the language has, and a singular if it has one', () => {
    const isWrong = ({ options, pluralType: type }) => {
      const { pluralCategories } = new Intl.PluralRules(language, { type }).resolvedOptions();
      return Object.keys(options).some((form) => !form.startsWith('=') && !pluralCategories.includes(form));
    };
    const hasSingular = (message) =>
      choicesIn(message, 'plural').some(
        ({ options, pluralType }) => pluralType === 'cardinal' && (options.one ?? options['=1']),
      );
    const counts = new Intl.PluralRules(language).select(1) === 'one';
    expect(
      failing(
        ({ message, source }) =>
          choicesIn(message, 'plural').some(isWrong) ||
          (counts && hasSingular(source) && !hasSingular(message)),
      ),
    ).toEqual([]);
  });

  test("holds to the glossary's terms", () => {
    const page = readFileSync(new URL('../../../../docs/languages.md', import.meta.url), 'utf8');
    const [head, , ...rows] = /(^\| Where.*\n)(^\|.*\n)+/m
      .exec(page)[0]
      .trim()
      .split('\n')
      .map((row) => row.split('|').map((cell) => cell.trim()));
    const wordsIn = (message) =>
      elementsOf(message)
        .filter(isWords)
        .map(({ value }) => value)
        .join(' ')
        .toLowerCase();
    // A term's stem stands before a dot, so that its other forms count too.
    const uses = (message, term) =>
      term.split('/').some((form) => wordsIn(message).includes(form.split('·')[0].trim().toLowerCase()));
    const strays = rows.flatMap((row) => {
      const [where, term, translated] = [
        row[1].replaceAll('`', ''),
        row[2],
        row[head.indexOf(`\`${language}\``)],
      ];
      const says = new RegExp(`(?<!not )\\b${term}s?\\b`);
      return failing(
        ({ part, message, source }) =>
          (where === 'All' || part.startsWith(where)) &&
          says.test(wordsIn(source)) &&
          !uses(message, translated),
      ).map((key) => `${key} (${term})`);
    });
    expect(strays).toEqual([]);
  });
});
