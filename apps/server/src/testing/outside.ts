// Games from outside, as `tableside new-game` writes them and as a designer then edits them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Compiled, Source } from '@tableside/compiler';
import { EXAMPLES, isExample } from '@tableside/games/all';
import { newGame } from '../cli/designing/new-game.ts';
import { Compiler } from '../library/compiler.ts';
import { scratchFolder } from './scratch.ts';
import { serve, type TestServer } from './serve.ts';

export const TOOLS = fileURLToPath(new URL('../../../../dist/interface', import.meta.url));

const compiled = new Map();

/** It compiles a game once for all the servers of a test's process. */
class ThriftyCompiler extends Compiler {
  override compile(source: Source): Promise<Compiled> {
    const digest = this.digestOf(source);
    if (!compiled.has(digest)) compiled.set(digest, super.compile(source));
    return compiled.get(digest);
  }
}

/** A server that has one of this repository's games. It loads an example as it would an outsider's. */
export const serveGame = (id: string): Promise<TestServer> =>
  isExample(id) ? serve({ compiler: new ThriftyCompiler(TOOLS) }, { GAMES: EXAMPLES }) : serve();

/** By file: its whole text, or some text in it and what takes its place. */
export type Edits = Record<string, string | [string, string]>;

export function editGame(folder: string, edits: Edits): void {
  for (const [file, edit] of Object.entries(edits)) {
    const path = join(folder, file);
    const before = typeof edit === 'string' ? '' : readFileSync(path, 'utf8');
    if (typeof edit !== 'string' && !before.includes(edit[0])) throw new Error(`${file} has no "${edit[0]}"`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof edit === 'string' ? edit : before.replace(edit[0], () => edit[1]));
  }
}

/** A folder for GAMES, with the starter in it under each of these ids. */
export function gamesFolder(games: Record<string, Edits>): string {
  const root = scratchFolder();
  for (const [id, edits] of Object.entries(games)) {
    newGame(join(root, id), TOOLS);
    editGame(join(root, id), edits);
  }
  return root;
}

const MOVE = 'const { seat, move } = input;';

/** Puts some code at the start of the starter's `apply`. */
export const inApply = (code: string): Edits => ({ 'rules/game.ts': [MOVE, `${MOVE} ${code}`] });

/** The line of a game's file on which some text stands. */
export const lineIn = (folder: string, file: string, text: string): number =>
  readFileSync(join(folder, file), 'utf8')
    .split('\n')
    .findIndex((line) => line.includes(text)) + 1;
