import js from '@eslint/js';
import importX, { createNodeResolver } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { zones } from './scripts/layers.js';

const TESTS = ['**/*.test.ts', '**/{testing,tests}/**', 'e2e/**'];

/** What some files may not import, going by the name that is written. The last of these to match a file is the one that counts. */
const forbid = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [byName, ...patterns] }] },
});

const byName = {
  regex: '^\\..*/(packages|apps|(kit|rules|protocol|client)/src)/',
  message: 'A path may not lead into another package. If this one may use it, import it by its name.',
};
const browser = { group: ['node:*'], message: 'This code also runs in a browser.' };
const pure = { group: ['node:*'], message: 'A model is given facts, and does nothing itself.' };
const transports = {
  group: ['express', 'socket.io', 'libsql', 'pg', 'redis', '**/sqlite/*', '**/postgres/*'],
  message: 'Logs, rooms and tournaments know no socket and no SQL.',
};
const services = {
  regex: '^\\.\\./\\.\\./(?!identity/(holders|names|passes|requests)|log/(entry|damaged-log)|rooms/model/)',
  message: pure.message,
};
const kitAlone = {
  regex: '^(?!\\.|svelte($|/)|@tableside/kit($|/(art/|icons/|worker$)))',
  message: "A game's screens import the kit, Svelte and their own folder.",
};
const rulesAlone = {
  regex: '^(?!\\.|zod$|@tableside/rules$)',
  message: "A game's rules and bots import the rules package, zod and their own folder.",
};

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
    files: [
      'packages/{rules,protocol,client,compiler}/src/**/*.ts',
      'packages/games/**/{rules,bots}/*.ts',
      'apps/server/src/**/*.ts',
    ],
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
  {
    files: ['{apps,packages}/**'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createNodeResolver({ conditionNames: ['svelte', 'import'] })] },
    rules: { 'import-x/no-restricted-paths': ['error', { zones, basePath: import.meta.dirname }] },
  },
  // The client gives programs the types of the games that it was released with.
  { files: ['packages/client/src/released-games.ts'], rules: { 'import-x/no-restricted-paths': 'off' } },
  forbid(['apps/server/**']),
  forbid(['packages/**', 'apps/web/src/**'], browser),
  forbid(['packages/compiler/**']),
  forbid(['apps/server/src/{log,identity,rooms,tournaments}/**'], transports),
  forbid(['apps/server/src/*/model/**'], transports, pure, services),
  forbid(['packages/games/**/{rules,bots}/**'], rulesAlone),
  forbid(['packages/games/**/ui/**'], kitAlone),
  {
    files: ['packages/games/**/ui/**'],
    rules: {
      'no-restricted-properties': ['error', { property: 'play', message: 'Moves are made through the kit.' }],
    },
  },
  {
    files: ['packages/rules/src/**', 'packages/games/**/{rules,bots}/**', 'apps/server/src/*/model/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
