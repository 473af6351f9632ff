import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  elementsOf,
  folderOf,
  GAMES,
  gameWords,
  isWords,
  KEYED,
  ownWords,
  ROOT,
  slipsOf,
  sourcesIn,
  TRANSLATED,
} from './testing/catalogue.ts';

/** The rows of a page's glossary, each by the language of its columns. */
function glossaryIn(page) {
  const table = /^\| English.*\n(^\|.*\n)+/m.exec(readFileSync(join(ROOT, page), 'utf8'))?.[0] ?? '';
  const [head, , ...rows] = table
    .trim()
    .split('\n')
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.replaceAll('`', '').trim()),
    );
  return rows.map((row) => Object.fromEntries(row.map((cell, column) => [head[column], cell])));
}

/** Tableside and each game have words of their own, screens that say them, and a glossary. */
const OWNERS = [
  { name: 'Tableside', words: ownWords, folders: ['apps/web/src', 'packages/kit/src'], glossary: [] },
  ...GAMES.map(({ id, name }) => ({
    name,
    words: (language) => gameWords(id, language),
    folders: [`${folderOf(id)}/ui`],
    glossary: glossaryIn(`${folderOf(id)}/README.md`),
  })),
];

/** The first argument of each call, in a file, to the translator of a part. */
function keysAskedIn(file, sources, part) {
  const text = sources.get(file);
  const makes = (source) => new RegExp(`translator\\((about, )?'${part}'`).test(source);
  const imports = [...text.matchAll(/import \{[^}]* (?:t as (\w+)|t)(?:,[^}]*| )\} from '(\..*)'/g)];
  const imported = imports.find(([, , path]) => makes(sources.get(join(dirname(file), path))));
  const byName = { kit: 'kitText', offer: 'say' }[part];
  const name = makes(text) ? 't' : imported ? (imported[1] ?? 't') : byName;
  const calls = name ? text.matchAll(new RegExp(`\\b${name}\\((?=((?:[^(),]|\\([^()]*\\))*))`, 'g')) : [];
  return [...calls].map(([, key]) => key);
}

describe.each(OWNERS)('$name', ({ words, folders, glossary }) => {
  const english = words('en');

  test('has no malformed message', () => {
    const all = ['en', ...TRANSLATED].flatMap((language) =>
      Object.entries(words(language) ?? {}).flatMap(([part, messages]) =>
        Object.entries(messages).map(([key, message]) => [`${language}, ${part}: ${key}`, message]),
      ),
    );
    for (const [where, message] of all) expect(() => elementsOf(message), where).not.toThrow();
  });

  test('uses every English message', () => {
    const sources = new Map(sourcesIn(...folders));
    // The English of reasons and of stock phrases is in the rules, and they are looked up by the key that comes.
    const parts = Object.entries(english).filter(([part]) => !/(reasons|phrases)$/.test(part));
    const unused = parts.flatMap(([part, messages]) => {
      const text = [...sources.keys()].flatMap((file) => keysAskedIn(file, sources, part)).join();
      const patterns = [...text.matchAll(/`([\w.-]+)\$\{[^`]*\}([\w.-]*)`/g)];
      const isUsed = (key) =>
        text.includes(`'${key}'`) ||
        patterns.some(([, start, end]) => key.startsWith(start) && key.endsWith(end));
      return Object.keys(messages).flatMap((key) => (isUsed(key) ? [] : `${part}: ${key}`));
    });
    expect(unused).toEqual([]);
  });

  // A game may come in English alone. It has the languages that it has a file for, or a column in its glossary.
  const languages = TRANSLATED.filter((language) => words(language) ?? glossary[0]?.[language]);
  for (const language of languages)
    describe(language, () =>
      translationTests(language, english, words(language) ?? {}, [
        ...glossaryIn('docs/languages.md'),
        ...glossary,
      ]),
    );
});

function translationTests(language, english, catalogue, terms) {
  const pairs = Object.entries(catalogue).flatMap(([part, messages]) =>
    Object.entries(messages).map(([key, message]) => ({
      part,
      key: `${part}: ${key}`,
      message,
      source: english[part]?.[key] ?? '',
    })),
  );
  const failing = (isWrong) => pairs.filter(isWrong).map(({ key }) => key);

  test('has every message and every reason, with the placeholders and the cases of the English, and its own plurals', () => {
    expect(slipsOf(catalogue, english, language)).toEqual([]);
  });

  test('shows no key of a problem as it is', () => {
    expect(failing(({ part, message }) => part === 'reasons' && message.match(KEYED))).toEqual([]);
  });

  test('quotes a button by its key, and not in words of its own', () => {
    const quotesIn = (message) => [...message.matchAll(/[„“«「]\s*([^{}„“”«»「」]+?)\s*[“”»」]/g)];
    const strays = ({ message, source }) =>
      quotesIn(message).some(([, words]) => !source.includes(words.normalize('NFKC')));
    expect(failing(strays)).toEqual([]);
  });

  test("holds to the glossary's terms", () => {
    const wordsIn = (message) =>
      elementsOf(message)
        .filter(isWords)
        .map(({ value }) => value)
        .join(' ')
        .toLowerCase();
    // A term's stem stands before a dot, so that its other forms count too.
    const uses = (message, term) =>
      term.split('/').some((form) => wordsIn(message).includes(form.split('·')[0].trim().toLowerCase()));
    const strays = terms.flatMap(({ English: term, [language]: translated }) => {
      const says = new RegExp(`(?<!not )\\b${term}s?\\b`);
      return failing(({ message, source }) => says.test(wordsIn(source)) && !uses(message, translated)).map(
        (key) => `${key} (${term})`,
      );
    });
    expect(strays).toEqual([]);
  });
}
