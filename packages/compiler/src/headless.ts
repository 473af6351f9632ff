// A game's screens without their components, compiled for Node, so that what they say can be checked.
import { join } from 'node:path';
import { transform, type Plugin } from 'esbuild';
import { compileModule } from 'svelte/compiler';
import { bundle, OWN, ownFiles, programOf } from './bundle.ts';
import { FOR_RULES, HEADLESS_KIT } from './interface.ts';
import type { Program } from './output.ts';
import type { Source } from './source.ts';
import { catalogueOf, fileOf } from './words/files.ts';

/** Leaves out what is only drawn, and compiles the modules that use runes. */
export const undrawn = (read: (path: string) => string): Plugin => ({
  name: 'undrawn',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(@tableside\/kit|@lucide\/svelte)\// }, ({ path }) => ({
      path,
      namespace: 'drawn',
    }));
    onLoad({ filter: /./, namespace: 'drawn' }, () => ({ contents: 'module.exports = ""' }));
    onLoad({ filter: /\.(svelte|css|svg|png|jpe?g|webp|avif|gif|woff2)$/ }, () => ({
      contents: 'module.exports = ""',
    }));
    onLoad({ filter: /\.svelte\.[jt]s$/ }, async ({ path }) => {
      const { code } = await transform(read(path), { loader: 'ts' });
      return { contents: compileModule(code, { generate: 'server' }).js.code };
    });
  },
});

/** It exports the `listing`, and the kit's `speak`. */
export async function compileHeadless(source: Source, tools: string): Promise<Program> {
  const entry = "export { listing } from './ui/listing.ts'; export { speak } from '@tableside/kit';";
  const english = JSON.stringify(catalogueOf(source, 'en'));
  const byName: Plugin = {
    name: 'by-name',
    setup({ onResolve, resolve }) {
      onResolve({ filter: /^[^.]/, namespace: OWN }, ({ path, kind }) => {
        if (FOR_RULES.includes(path)) return { path, external: true };
        return path === '@tableside/kit'
          ? { path: join(tools, HEADLESS_KIT) }
          : resolve(path, { kind, resolveDir: tools });
      });
    },
  };
  const { outputFiles } = await bundle({
    entryPoints: ['./.headless.js'],
    format: 'cjs',
    platform: 'node',
    sourcemap: 'external',
    sourcesContent: false,
    plugins: [
      undrawn((file) => source[file] ?? ''),
      byName,
      ownFiles({ ...source, [fileOf('en')]: english, '.headless.js': entry }),
    ],
  });
  return programOf(outputFiles);
}
