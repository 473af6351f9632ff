// Which folder may import which. docs/architecture.md has the same as a map, and eslint.config.js holds the code to it.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './workspace.js';

/**
 * In each of these folders, a sub-folder may import only those that come after it, and not the files beside it unless
 * they are listed as `*`. Those that share a list may not import each other.
 * @type {Record<string, (string | string[])[]>}
 */
export const LAYERS = {
  'apps/web/src': ['app', 'pages', 'table', 'games', 'widgets', 'sessions', 'platform', 'words'],
  'apps/web/src/pages': [
    ['home', 'room', 'replay', 'tournament', 'admin', 'device', 'install', 'learn', 'dev'],
  ],
  'apps/web/src/pages/room': [['lobby', 'tournament'], 'people', 'history'],
  'apps/web/src/pages/tournament': [['hall', 'wall'], '*'],
  'apps/web/src/table': ['practice', '*', ['frame', 'coach', 'finale'], 'queue'],
  'apps/server/src': [
    'cli',
    ['http', 'sockets'],
    'gate',
    'cluster',
    'sharing',
    'push',
    'people',
    'tournaments',
    'rooms',
    'bots',
    'library',
    'log',
    'identity',
    'store',
    'platform',
    'words',
  ],
  'apps/server/src/rooms': ['live', 'stored', 'released', 'model'],
  'apps/server/src/tournaments': ['live', 'stored', 'model'],
};

/** The other packages that each may import. */
const PACKAGES = {
  'packages/rules': [],
  'packages/protocol': ['packages/rules'],
  'packages/kit': ['packages/rules', 'packages/protocol'],
  'packages/client': ['packages/rules', 'packages/protocol'],
  'packages/compiler': ['packages/rules'],
  'apps/server': ['packages/rules', 'packages/protocol', 'packages/compiler', 'packages/games/catalogue.ts'],
  'apps/web/src': [
    'packages/rules',
    'packages/protocol',
    'packages/kit',
    'packages/client',
    'packages/games/shelf.ts',
    'apps/web/worker/shared',
  ],
};

/** @typedef {{ target: string, from: string, except?: string[], message: string }} Zone */

/**
 * @param {string} folder
 * @param {string[]} allowed
 * @param {string} message
 * @returns {Zone}
 */
const only = (folder, allowed, message) => ({
  target: folder,
  from: '.',
  except: [folder, ...allowed],
  message,
});

/**
 * @param {[string, (string | string[])[]]} layering
 * @returns {Zone[]}
 */
function zonesIn([root, layers]) {
  const files = readdirSync(join(ROOT, root)).filter((name) => name.includes('.'));
  return layers.flatMap((layer, depth) => {
    const below = layers.slice(depth + 1).flat();
    const allowed = below.flatMap((name) => (name === '*' ? files : name));
    const message = 'Imports run one way. docs/architecture.md has the layers.';
    return [layer].flat().flatMap((name) =>
      (name === '*' ? files : [name]).map((own) => ({
        target: `${root}/${own}`,
        from: root,
        // The command starts the server, which puts all the rest together.
        except: [...(name === '*' ? files : [own]), ...allowed, ...(own === 'cli' ? files : [])],
        message,
      })),
    );
  });
}

/**
 * @param {string} game
 * @returns {Zone[]}
 */
function zonesOfGame(game) {
  const kit = ['packages/kit/src/index.ts', 'packages/kit/src/coach/worker.ts'];
  const [rules, bots] = [`${game}/rules`, `${game}/bots`];
  return [
    only(
      `${game}/ui`,
      [game, 'node_modules', ...kit],
      "A game's screens import the kit and their own folder.",
    ),
    only(
      bots,
      [rules, 'node_modules', 'packages/rules'],
      "A game's bots import its rules and the rules package.",
    ),
    only(rules, ['node_modules', 'packages/rules'], "A game's rules import only the rules package."),
  ];
}

const gameFolders = ['packages/games', 'packages/games/examples', 'packages/games/starter']
  .flatMap((root) => readdirSync(join(ROOT, root)).map((name) => `${root}/${name}`))
  .filter((folder) => existsSync(join(ROOT, folder, 'rules')));

/** For the rule `no-restricted-paths`, which goes by the file that an import leads to. */
export const zones = [
  ...Object.entries(PACKAGES).map(([folder, allowed]) =>
    only(
      folder,
      [...allowed, 'node_modules', 'package.json'],
      'docs/architecture.md says what each package may import.',
    ),
  ),
  ...Object.entries(LAYERS).flatMap(zonesIn),
  ...gameFolders.flatMap(zonesOfGame),
];
