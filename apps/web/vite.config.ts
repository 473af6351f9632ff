import globalData from '@csstools/postcss-global-data';
import { parse } from '@formatjs/icu-messageformat-parser';
import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import customMedia from 'postcss-custom-media';
import { defineConfig, type Plugin } from 'vite';
import oldestBrowsers from './oldest-browsers.json' with { type: 'json' };

const ART = 'virtual:art/';

/** `virtual:art/NAME` is the outline of one figure from the game-icons set, in a box of 512. */
const art: Plugin = {
  name: 'art',
  resolveId: (id) => (id.startsWith(ART) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(`\0${ART}`)) return undefined;
    const icons: Record<string, { body: string } | undefined> = gameIcons.icons;
    const outline = / d="([^"]+)"/.exec(icons[id.slice(ART.length + 1)]?.body ?? '')?.[1];
    if (!outline) throw new Error(`There is no figure ${id}`);
    return `export default ${JSON.stringify(outline)}`;
  },
};

const noParser = fileURLToPath(import.meta.resolve('@formatjs/icu-messageformat-parser/no-parser.js'));

/** Parses messages as they are built, so that a malformed one fails the build and no page needs the parser. */
const messages: Plugin = {
  name: 'messages',
  enforce: 'pre',
  config: () => ({ resolve: { alias: { '@formatjs/icu-messageformat-parser': noParser } } }),
  transform(json, id) {
    if (!/\/language\/.+\.json$/.test(id)) return undefined;
    const parsed = (_: string, value: unknown): unknown => (typeof value === 'string' ? parse(value) : value);
    return JSON.stringify(JSON.parse(json, parsed));
  },
};

interface Graph {
  getModuleInfo(id: string): { importers: readonly string[] } | null;
}

/** What a room needs goes in three files, by who else needs it. It would otherwise be thirty. */
function chunkOf(id: string, graph: Graph): string | null {
  // A workspace package's index imports far more than any page uses, so those are left to the bundler.
  if (/\/packages\/|\/zod\//.test(id)) return null;
  const users = new Set([id]);
  for (const user of users)
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  const isUsedBy = (file: string): boolean => [...users].some((user) => user.endsWith(file));
  if (!isUsedBy('/RoomPage.svelte')) return null;
  if (isUsedBy('/src/main.ts')) return 'start';
  return isUsedBy('/Home.svelte') || isUsedBy('/Cover.svelte') ? 'pages' : 'room';
}

const windows = fileURLToPath(new URL('src/styles/windows.css', import.meta.url));
const server = `http://localhost:${process.env.PORT ?? 3000}`;

export default defineConfig({
  base: './',
  plugins: [svelte(), art, messages],
  css: { postcss: { plugins: [globalData({ files: [windows] }), customMedia()] } },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    target: Object.entries(oldestBrowsers).map(([name, version]) => name + version),
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: [{ name: chunkOf }], includeDependenciesRecursively: false } },
    },
  },
  server: { host: true, proxy: { '/api': { target: server }, '/socket.io': { target: server, ws: true } } },
});
