// Makes dist/interface, which holds what it takes to compile, start and edit a game from outside.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FROM_THE_PAGE, HEADLESS_KIT, standInFor } from '@tableside/compiler';
import { undrawn } from '@tableside/compiler/headless';
import { build } from 'esbuild';
import oldestBrowsers from '../apps/web/oldest-browsers.json' with { type: 'json' };

const FOLDER = 'dist/interface';

function write(file: string, text: string): void {
  mkdirSync(dirname(join(FOLDER, file)), { recursive: true });
  writeFileSync(join(FOLDER, file), text);
}

async function exportsOf(module: string): Promise<string[]> {
  // The kit's index names all that it exports, so its components need not be compiled.
  const isKit = module === '@tableside/kit';
  const { metafile } = await build({
    ...(isKit
      ? { entryPoints: ['packages/kit/src/index.ts'] }
      : { stdin: { contents: `export * from '${module}'`, resolveDir: '.' }, bundle: true }),
    format: 'esm',
    write: false,
    metafile: true,
  });
  return Object.values(metafile.outputs).flatMap(({ exports }) => exports);
}

/** Each hands on the page's own copy, which `apps/web/src/games/outside/lend.ts` puts there. */
async function writeLentModules(): Promise<void> {
  for (const module of FROM_THE_PAGE) {
    const lines = (await exportsOf(module)).map(
      (name) => `const _${name} = /* @__PURE__ */ lent('${name}'); export { _${name} as ${name} };`,
    );
    write(
      standInFor(module),
      [`const lent = (name) => globalThis.tableside['${module}'][name];`, ...lines].join('\n'),
    );
  }
}

async function writeCompiledInModules(): Promise<void> {
  const entries = {
    '@tableside/rules': 'packages/rules/src/interface.ts',
    '@tableside/kit/worker': 'packages/kit/src/coach/worker.ts',
  };
  for (const [module, entry] of Object.entries(entries))
    await build({
      entryPoints: [entry],
      outfile: join(FOLDER, standInFor(module)),
      bundle: true,
      format: 'esm',
    });
  // Otherwise zod tries `new Function`, which the content security policy forbids.
  write(
    standInFor('zod'),
    "import { config } from 'zod';\nconfig({ jitless: true });\nexport * from 'zod';\n",
  );
}

async function writeHeadlessKit(): Promise<void> {
  await build({
    stdin: {
      contents: "export * from './index.ts'; export { speak } from './words/translator.svelte.ts';",
      resolveDir: 'packages/kit/src',
    },
    outfile: join(FOLDER, HEADLESS_KIT),
    bundle: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    plugins: [undrawn((file) => readFileSync(file, 'utf8'))],
  });
}

/** Two packages that lead to the declarations in dist/types. A game's folder has a link to them. */
function writeTypePackages(): void {
  const packages = {
    kit: { '.': 'kit/src/index', './worker': 'kit/src/coach/worker' },
    rules: { '.': 'rules/src/interface', './specimen': 'rules/src/conformance/specimen' },
  };
  for (const [name, entries] of Object.entries(packages)) {
    const fileOf = (entry: string): string => (entry === '.' ? './index.d.ts' : `${entry}.d.ts`);
    const exports = Object.fromEntries(
      Object.keys(entries).map((entry) => [entry, { types: fileOf(entry) }]),
    );
    write(
      `types/${name}/package.json`,
      JSON.stringify({ name: `@tableside/${name}`, type: 'module', exports }),
    );
    const pictures = name === 'kit' ? '/// <reference path="./pictures.d.ts" />\n' : '';
    for (const [entry, target] of Object.entries(entries))
      write(`types/${name}/${fileOf(entry)}`, `${pictures}export * from '../../../types/${target}.js';\n`);
  }
  const files = 'svg png jpg jpeg webp avif gif'
    .split(' ')
    .map((ending) => `declare module '*.${ending}' { const address: string; export default address; }`);
  const own = readFileSync('packages/kit/src/art/pictures.d.ts', 'utf8');
  write('types/kit/pictures.d.ts', [own, ...files, "declare module '*.css';"].join('\n'));
}

/** A game that was compiled by another build is compiled again. */
function writeBuildHash(): void {
  const hash = createHash('sha256');
  for (const folder of ['dist/server', FOLDER])
    for (const file of readdirSync(folder, { withFileTypes: true }))
      if (file.isFile()) hash.update(readFileSync(join(folder, file.name)));
  write('build', hash.digest('hex'));
}

/** The server must have been built. */
export async function buildInterface(): Promise<void> {
  await writeLentModules();
  await writeCompiledInModules();
  await writeHeadlessKit();
  writeTypePackages();
  cpSync('packages/kit/src/styles/windows.css', join(FOLDER, 'windows.css'));
  write(
    'browsers.json',
    JSON.stringify(Object.entries(oldestBrowsers).map(([name, version]) => name + version)),
  );
  writeBuildHash();
  cpSync('packages/games/starter/pebbles', join(FOLDER, 'starter'), { recursive: true });
}
