import { fileURLToPath } from 'node:url';
import globalData from '@csstools/postcss-global-data';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import customMedia from 'postcss-custom-media';
import { defineConfig, type Plugin } from 'vite';
import { groupsFor } from './build/chunks.ts';
import { pictures } from './build/pictures.ts';
import { preloads } from './build/preloads.ts';
import { words } from './build/words.ts';
import oldestBrowsers from './oldest-browsers.json' with { type: 'json' };

const windows = fileURLToPath(import.meta.resolve('@tableside/kit/styles/windows.css'));
const LANGUAGE = /^(?!ui)[a-z]{2}$/;
const server = `http://localhost:${process.env.PORT ?? 3000}`;

/** The second build, for a server that has games from outside, starts in another place. It has the designer's page too. */
const outside: Plugin = {
  name: 'outside',
  apply: (_, { mode }) => mode === 'outside',
  config: () => ({ build: { rolldownOptions: { input: ['index.html', 'dev.html'] } } }),
  transformIndexHtml: { order: 'pre', handler: (html) => html.replace('/app/main.ts', '/app/outside.ts') },
};

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [
    svelte({
      compilerOptions: { discloseVersion: false, cssHash: ({ hash, filename }) => `s${hash(filename)}` },
    }),
    pictures,
    words,
    outside,
    preloads(mode === 'outside' ? 'outside.json' : 'index.json'),
  ],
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
      output: {
        codeSplitting: { groups: groupsFor(mode), includeDependenciesRecursively: false },
        // The first files list all the others, so only a language's file has a name.
        chunkFileNames: ({ name }) => (LANGUAGE.test(name) ? 'assets/[name]-[hash].js' : 'assets/[hash].js'),
        assetFileNames: 'assets/[hash][extname]',
      },
    },
  },
  server: { host: true, proxy: { '/api': { target: server }, '/socket.io': { target: server, ws: true } } },
}));
