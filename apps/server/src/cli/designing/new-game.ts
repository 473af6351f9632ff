// `tableside new-game` writes Pebbles, under another name.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { GAME_ID, INTERFACE_VERSION, isStray, LONGEST_ID } from '@tableside/compiler';
import { games } from '@tableside/games';
import { findGame } from '@tableside/rules';
import { messageOf, OperatorError } from '../../platform/operator-error.ts';
import { linkTypes } from './editor.ts';
import { quoted } from './folder.ts';

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2023',
    lib: ['ES2024', 'DOM'],
    module: 'Preserve',
    moduleResolution: 'Bundler',
    types: ['@tableside/kit'],
    strict: true,
    noUncheckedIndexedAccess: true,
    verbatimModuleSyntax: true,
    erasableSyntaxOnly: true,
    allowImportingTsExtensions: true,
    resolveJsonModule: true,
    skipLibCheck: true,
    noEmit: true,
  },
};

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

function checkId(id: string): void {
  const taken = findGame(games, id);
  if (taken)
    throw new OperatorError(`The id "${id}" is in use by ${taken.name}. Choose another name for the folder.`);
  if (GAME_ID.test(id) && id.length <= LONGEST_ID) return;
  const words = id
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z][a-z\d]*/g) ?? ['my', 'game'];
  throw new OperatorError(
    `The folder's name is the game's id, so it may have up to ${LONGEST_ID} lower-case letters, digits and dashes, and starts with a letter. In place of "${id}", try "${words.join('-').slice(0, LONGEST_ID)}".`,
  );
}

function checkEmpty(folder: string): void {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && (!found.isDirectory() || !readdirSync(folder).every(isStray)))
    throw new OperatorError(`${folder} is there already, and is not an empty folder. Nothing was written.`);
}

function filesFor(id: string, starter: string): Record<string, string> {
  const name = id.replace(
    /(^|-)(.)/g,
    (_, dash: string, letter: string) => (dash && ' ') + letter.toUpperCase(),
  );
  const copied = readdirSync(starter, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(starter, file)).isFile())
    .map((file): [string, string] => [
      file,
      readFileSync(join(starter, file), 'utf8')
        .replace("id: 'pebbles'", `id: '${id}'`)
        .replaceAll('Pebbles', name),
    ]);
  return {
    ...Object.fromEntries(copied),
    'game.json': json({ interface: INTERFACE_VERSION }),
    'tsconfig.json': json(TSCONFIG),
    '.gitignore': 'node_modules/\n',
  };
}

/** Answers with what to print. */
export function newGame(typed: string, tools: string): string {
  const folder = resolve(typed);
  const id = basename(folder);
  checkId(id);
  try {
    checkEmpty(folder);
    for (const [file, text] of Object.entries(filesFor(id, join(tools, 'starter')))) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      // A repository that has just been made may have a .gitignore already.
      writeFileSync(join(folder, file), text, { flag: 'a' });
    }
    linkTypes(folder, tools);
  } catch (error) {
    throw error instanceof OperatorError
      ? error
      : new OperatorError(`Cannot write ${folder} (${messageOf(error)}).`);
  }
  return [
    `Wrote a small, whole game in ${folder}. Its README.md says what is where.`,
    `The manual is in ${join(tools, '../../docs')}. Start with adding-a-game.md.`,
    `A finished card game to learn from is in ${join(tools, '../../packages/games/examples/aloft')}.`,
    '',
    `  tableside dev ${quoted(typed)}`,
    '      shows every seat, and follows your edits',
    `  tableside check ${quoted(typed)}`,
    '      plays it many times, and says what is wrong',
    `  tableside --games ${quoted(dirname(typed) === '.' ? typed : dirname(typed))}`,
    '      serves it beside the built-in games',
  ].join('\n');
}
