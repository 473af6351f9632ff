import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const TRANSPORTS = [
  'express',
  'socket.io',
  'libsql',
  'pg',
  'redis',
  '**/http/*',
  '**/sockets/*',
  '**/sqlite/*',
  '**/postgres/*',
];
const OUTSIDE = { group: ['**/packages/**', '**/apps/**'], message: 'Import another package by its name.' };

/** Imports point one way: a folder may use the workspace packages named here, and no others. */
function layer(folder, allowed, ...patterns) {
  const group = ['@tableside/*', ...allowed.map((name) => `!@tableside/${name}`)];
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group, message: 'Imports point one way.' }, OUTSIDE, ...patterns] },
      ],
    },
  };
}

const pure = { group: ['node:*'], message: 'This code also runs in a browser.' };
const gameless = { group: ['@tableside/rules/*'], message: 'The server never names a game.' };
const authority = { group: TRANSPORTS, message: 'Rooms know no socket and no SQL.' };
const inward = (...group) => ({ group, message: 'Within rooms, imports run from live to log to model.' });

export default defineConfig(
  { ignores: ['**/dist', '**/fixtures/', '**/test-results', '**/*.tmp.*'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['packages/*/src/**/*.ts', 'apps/server/src/**/*.ts'],
    ignores: TESTS,
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layer('packages/rules', [], pure),
  layer('packages/bots', ['rules'], pure),
  layer('packages/protocol', ['rules'], pure),
  layer('packages/client', ['protocol', 'rules'], pure),
  layer('apps/web/src', ['bots', 'client', 'protocol', 'rules'], pure),
  layer('apps/server', ['bots', 'protocol', 'rules'], gameless),
  layer('apps/server/src/rooms', ['bots', 'protocol', 'rules'], gameless, authority),
  layer('apps/server/src/rooms/live', ['bots', 'protocol', 'rules'], gameless, authority, inward('../*.ts')),
  layer(
    'apps/server/src/rooms/log',
    ['protocol', 'rules'],
    gameless,
    authority,
    inward('../live/*', '../*.ts'),
  ),
  layer('apps/server/src/rooms/model', ['protocol', 'rules'], gameless, inward('../**', 'node:*')),
  layer('apps/server/src/tournaments', ['protocol', 'rules'], gameless, authority),
  {
    files: ['apps/web/src/games/**'],
    rules: {
      'no-restricted-properties': ['error', { property: 'play', message: 'Moves are made through the kit.' }],
    },
  },
  {
    files: ['packages/{rules,bots}/src/**', 'apps/server/src/*/model/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
