import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const filesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

/** The server and its threads. Two packages that load files of their own are left outside. */
async function buildServer(): Promise<void> {
  await build({
    entryPoints: {
      main: 'apps/server/src/cli/main.ts',
      thread: 'apps/server/src/bots/thread.ts',
      'sqlite-thread': 'apps/server/src/store/sqlite/thread.ts',
    },
    outdir: 'dist/server',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    external: ['libsql', 'piscina'],
    // The CommonJS packages in the bundle call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
}

function buildWeb(flags = ''): void {
  execSync(`npm exec --no -- vite build --logLevel warn ${flags}`, { cwd: 'apps/web', stdio: 'inherit' });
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

function compressWeb(): void {
  for (const file of filesIn('dist/web', /\.(js|css|svg)$/)) {
    const content = readFileSync(file);
    writeFileSync(`${file}.br`, brotliCompressSync(content));
    writeFileSync(`${file}.gz`, gzipSync(content, { level: 9, memLevel: 6 }));
  }
}

/** Where a workspace package's entry point is: `rules` or `protocol`, or `games/dots/rules`. */
const indexOf = (name: string): string => (name.includes('/') ? `${name}/index.js` : `${name}/src/index.js`);

/** The headless client, with the types of the workspace's packages beside it under relative names. */
async function buildClient(): Promise<void> {
  await build({
    entryPoints: ['packages/client/src/index.ts'],
    outfile: 'dist/client.js',
    bundle: true,
    format: 'esm',
    external: ['socket.io-client', 'zod'],
  });
  execSync('tsc -p packages/client/tsconfig.types.json', { stdio: 'inherit' });
  for (const file of filesIn('dist/types', /\.d\.ts$/)) {
    const up = '../'.repeat(file.split(/[\\/]/).length - 3);
    const text = readFileSync(file, 'utf8')
      .replace(/(['"])@tableside\/([\w/-]+)\1/g, (_, __, name: string) => `'${up}${indexOf(name)}'`)
      .replace(/\.ts(['"])/g, '.js$1');
    writeFileSync(file, text);
  }
  writeFileSync('dist/client.d.ts', "export * from './types/client/src/index.js';\n");
}

rmSync('dist', { recursive: true, force: true });
await buildServer();
// A rough build is enough to play, and is for the test that adds a game to a copy of the source.
const rough = process.argv.includes('--rough');
buildWeb(rough ? '--minify false' : '');
await buildExtras();
if (!rough) {
  compressWeb();
  await buildClient();
}
