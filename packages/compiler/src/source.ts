// A game's folder, read into memory. It is compiled and stored from there, so what is stored is all that it needs.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Faulty, messageOf } from './fault.ts';

const MOST_FILES = 2000;
const MOST_MEGABYTES = 20;

const TEXT = /\.(ts|js|svelte|json|css|svg)$/;
const BINARY = /\.(png|jpe?g|webp|avif|gif|woff2)$/i;

/** By path, with forward slashes. A picture or a font is in base64. */
export type Source = Record<string, string>;

export const bytesOf = (path: string, content: string): Buffer =>
  Buffer.from(content, BINARY.test(path) ? 'base64' : 'utf8');

/** Packages, and what editors and operating systems leave about. */
export const isStray = (name: string): boolean => /^[.#]|^(node_modules|__MACOSX)$/.test(name);

function* filesIn(folder: string, path = ''): Generator<[path: string, bytes: number]> {
  for (const name of readdirSync(join(folder, path)).sort()) {
    const found = isStray(name) ? undefined : statSync(join(folder, path, name), { throwIfNoEntry: false });
    if (found?.isDirectory()) yield* filesIn(folder, `${path}${name}/`);
    else if (found?.isFile() && (TEXT.test(name) || BINARY.test(name))) yield [path + name, found.size];
  }
}

/** Lines end the same way whichever system saved them, so that a game is the same edition on every machine. */
const contentOf = (path: string, bytes: Buffer): string =>
  BINARY.test(path) ? bytes.toString('base64') : new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');

export function readSource(folder: string): Source {
  const source = new Map<string, string>();
  let [file, total] = ['', 0];
  try {
    for (const [path, bytes] of filesIn(folder)) {
      [file, total] = [path, total + bytes];
      if (source.size >= MOST_FILES || total > MOST_MEGABYTES * 2 ** 20)
        throw new Error(
          `a game may have ${MOST_FILES} files of code, words and pictures, and ${MOST_MEGABYTES} MB in all`,
        );
      source.set(path, contentOf(path, readFileSync(join(folder, path))));
    }
  } catch (error) {
    throw new Faulty({ file, message: `The folder cannot be read: ${messageOf(error)}.` });
  }
  return Object.fromEntries(source);
}
