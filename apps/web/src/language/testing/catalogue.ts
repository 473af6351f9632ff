// The messages as files, for the tests that check them and the screens that are shown in them.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import ts from 'typescript';

export type Catalogue = Record<string, Record<string, string>>;

const FOLDER = join(import.meta.dirname, '..');
const ROOT = join(FOLDER, '../../../..');

const jsonIn = (folder: string) => readdirSync(folder).filter((name) => name.endsWith('.json'));
const read = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

/** Every source file under these folders of the workspace, with its text. */
export const sourcesIn = (...folders: string[]): [string, string][] =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(ts|svelte)$/.test(name) && !/\.test\.|testing|fixtures/.test(name))
      .map((name) => join(ROOT, folder, name))
      .map((file): [string, string] => [file, readFileSync(file, 'utf8')]),
  );

/** The English of every reason, from the tables that are given to `problemsOf` and `failuresOf`. */
function problems(): Record<string, string> {
  const found: Record<string, string> = {};
  function visit(node: ts.Node, inTable: boolean): void {
    if (inTable && ts.isPropertyAssignment(node) && ts.isStringLiteral(node.initializer))
      found[(node.name as ts.StringLiteral).text] = node.initializer.text;
    const opens =
      ts.isCallExpression(node) && /^(problems|failures)Of$/.test((node.expression as ts.Identifier).text);
    node.forEachChild((child) => visit(child, inTable || opens));
  }
  for (const [file, text] of sourcesIn(
    'apps/server/src',
    ...['rules', 'protocol', 'client'].map((name) => `packages/${name}/src`),
  ))
    if (/(problems|failures)Of\(/.test(text))
      visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest), false);
  return found;
}

/** The values of a problem that are keys. They happen to be English words, and another language must select on them. */
export const KEYED = /\{(adventurer|readiness|colour)\}/g;

export const TRANSLATED = jsonIn(FOLDER).map((name) => basename(name, '.json'));

export function catalogueOf(language: string): Catalogue {
  if (language !== 'en') return read(join(FOLDER, `${language}.json`));
  const parts = jsonIn(join(FOLDER, 'en')).map((name) => [
    basename(name, '.json'),
    read(join(FOLDER, 'en', name)),
  ]);
  return { ...Object.fromEntries(parts), problems: problems() };
}

export type Element = MessageFormatElement;

/** Every element of a message, those inside its plurals and selects too. */
export const elementsOf = (message: string | Element[]): Element[] =>
  (typeof message === 'string' ? parse(message) : message).flatMap((element) => [
    element,
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => elementsOf(value)) : []),
  ]);

export const isWords = (element: Element) => element.type === TYPE.literal;
export { parse };
