import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { buildInterface } from './build-interface.ts';
import { together } from './workspace.js';

const filesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

/** The server and its threads. The packages that load files of their own are left outside. */
async function buildServer(): Promise<void> {
  await build({
    entryPoints: {
      main: 'apps/server/src/cli/main.ts',
      thread: 'apps/server/src/bots/thread.ts',
      'compiler-thread': 'apps/server/src/library/thread.ts',
      'sqlite-thread': 'apps/server/src/store/sqlite/thread.ts',
    },
    outdir: 'dist/server',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    external: ['esbuild', 'libsql', 'piscina'],
    // Its CommonJS form loads its parts in a way that cannot be bundled.
    alias: { 'jsonc-parser': './packages/compiler/node_modules/jsonc-parser/lib/esm/main.js' },
    // The CommonJS packages in the bundle call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
}

/** It is built twice: as it is, and with all that a game from outside may need, for a server that has one. */
async function buildWeb(): Promise<void> {
  const vite = 'cd apps/web && npm exec --no -- vite build --logLevel warn';
  await together([vite, `${vite} --mode outside --outDir ../../dist/outside`]);
  renameSync('dist/outside/index.html', 'dist/outside/outside.html');
  cpSync('dist/outside', 'dist/web', { recursive: true });
  rmSync('dist/outside', { recursive: true });
}

/** What stands beside the pages, under names that do not change. */
async function buildExtras(): Promise<void> {
  await build({
    entryPoints: ['apps/web/worker/service-worker.ts'],
    outdir: 'dist/web',
    bundle: true,
    target: 'es2022',
  });
  // Without a start of its own, an app opens at the address that it was installed from.
  const manifest = JSON.parse(readFileSync('dist/web/manifest.webmanifest', 'utf8')) as object;
  writeFileSync('dist/web/install.webmanifest', JSON.stringify({ ...manifest, start_url: undefined }));
  // For the previews of links.
  for (const game of readdirSync('packages/games')) {
    const picture = `packages/games/${game}/picture.png`;
    if (existsSync(picture)) cpSync(picture, `dist/web/pictures/${game}.png`);
  }
}

async function compressWeb(): Promise<void> {
  async function compress(file: string): Promise<void> {
    const content = readFileSync(file);
    writeFileSync(`${file}.br`, await promisify(brotliCompress)(content));
    writeFileSync(`${file}.gz`, gzipSync(content, { level: 9, memLevel: 6 }));
  }
  await Promise.all(filesIn('dist/web', /\.(js|css|svg)$/).map(compress));
}

/** The headless client. */
async function buildClient(): Promise<void> {
  await build({
    entryPoints: ['packages/client/src/index.ts'],
    outfile: 'dist/client.js',
    bundle: true,
    format: 'esm',
    external: ['socket.io-client', 'zod'],
  });
}

async function buildPages(): Promise<void> {
  await buildWeb();
  await buildExtras();
  await compressWeb();
}

rmSync('dist', { recursive: true, force: true });
await buildServer();
await Promise.all([buildPages(), buildInterface(), buildClient(), together(['tsx scripts/build-types.ts'])]);
