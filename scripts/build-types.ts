// Makes dist/types: the declarations of the client, and of what a game imports, under relative names.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { emitDts } from 'svelte2tsx';

/** Where a workspace package's entry point is: `rules` or `protocol`, or `games/dots/rules`. */
const indexOf = (name: string): string => (name.includes('/') ? `${name}/index.js` : `${name}/src/index.js`);

await emitDts({
  libRoot: resolve('packages'),
  declarationDir: resolve('dist/types'),
  tsconfig: resolve('packages/tsconfig.types.json'),
  svelteShimsPath: createRequire(import.meta.url).resolve('svelte2tsx/svelte-shims-v4.d.ts'),
});

for (const name of readdirSync('dist/types', { recursive: true, encoding: 'utf8' })) {
  if (!name.endsWith('.d.ts')) continue;
  const file = join('dist/types', name);
  const up = '../'.repeat(name.split(/[\\/]/).length - 1);
  const text = readFileSync(file, 'utf8')
    .replace(/(['"])@tableside\/([\w/-]+)\1/g, (_, __, name: string) => `'${up}${indexOf(name)}'`)
    .replace(/\.ts(['"])/g, '.js$1');
  writeFileSync(file, text);
}
writeFileSync('dist/client.d.ts', "export * from './types/client/src/index.js';\n");
