// The messages as files, for the tests that check them and the screens that are shown in them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { elementsOf, isWords, slipsOf } from '@tableside/compiler/messages';
import { allGames, folderOf as wholeFolderOf } from '@tableside/games/all';
import { TABLE_PHRASES } from '@tableside/protocol';
import { newestGames } from '@tableside/rules';
import ts from 'typescript';

export type Catalogue = Record<string, Record<string, string>>;

const FOLDER = join(import.meta.dirname, '..');
export const ROOT = join(FOLDER, '../../../..');

const jsonIn = (folder: string) => readdirSync(folder).filter((name) => name.endsWith('.json'));
const read = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

/** Every source file under these folders of the workspace, with its text. */
export const sourcesIn = (...folders: string[]): [string, string][] =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(ts|svelte)$/.test(name) && !/\.test\.|\b(testing|tests|fixtures)\b/.test(name))
      .map((name) => join(ROOT, folder, name))
      .map((file): [string, string] => [file, readFileSync(file, 'utf8')]),
  );

/** The English of every reason under these folders, from the tables that are given to `problemsOf` and `failuresOf`. */
function reasonsIn(...folders: string[]): Record<string, string> {
  const found: Record<string, string> = {};
  function visit(node: ts.Node, inTable: boolean): void {
    if (inTable && ts.isPropertyAssignment(node) && ts.isStringLiteral(node.initializer))
      found[(node.name as ts.StringLiteral).text] = node.initializer.text;
    const opens =
      ts.isCallExpression(node) && /^(problems|failures)Of$/.test((node.expression as ts.Identifier).text);
    node.forEachChild((child) => visit(child, inTable || opens));
  }
  for (const [file, text] of sourcesIn(...folders))
    if (/(problems|failures)Of\(/.test(text))
      visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest), false);
  return found;
}

/** The values of a problem that are keys. They happen to be English words, and another language must select on them. */
export const KEYED = /\{(adventurer|readiness|colour)\}/g;

export const TRANSLATED = jsonIn(FOLDER).map((name) => basename(name, '.json'));

export const GAMES = newestGames(allGames);
export const folderOf = (game: string): string => relative(ROOT, wholeFolderOf(game));

/** Tableside's own words, by part. */
export function ownWords(language: string): Catalogue {
  if (language !== 'en') return read(join(FOLDER, `${language}.json`));
  const parts = jsonIn(join(FOLDER, 'en')).map((name) => [
    basename(name, '.json'),
    read(join(FOLDER, 'en', name)),
  ]);
  return {
    ...Object.fromEntries(parts),
    kit: read(join(ROOT, 'packages/kit/src/words/en.json')),
    cards: read(join(ROOT, 'packages/kit/src/words/cards.json')),
    'table/phrases': TABLE_PHRASES,
    reasons: reasonsIn(
      'apps/server/src',
      ...['rules', 'protocol', 'client'].map((name) => `packages/${name}/src`),
    ),
  };
}

/** A game's words, by part. Nothing if it does not come in that language. */
export function gameWords(id: string, language: string): Catalogue | undefined {
  const file = join(ROOT, folderOf(id), 'words', `${language}.json`);
  if (!existsSync(file)) return undefined;
  if (language !== 'en') return read(file);
  const { phrases = {} } = GAMES.find((game) => game.id === id)!;
  return { ...read(file), phrases, reasons: reasonsIn(`${folderOf(id)}/rules`) };
}

/** All the words of a language as a page has them, where a game's parts are named as `dots/board` is. */
export function catalogueOf(language: string): Catalogue {
  const parts = GAMES.flatMap(({ id }) =>
    Object.entries(gameWords(id, language) ?? {}).map(([part, messages]) => [`${id}/${part}`, messages]),
  );
  return { ...ownWords(language), ...Object.fromEntries(parts) };
}

export type Element = MessageFormatElement;

export { elementsOf, isWords, parse, slipsOf };
