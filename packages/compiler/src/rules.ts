// A game's rules and bots, compiled for the server.
import { hashOf } from '@tableside/rules';
import type { Plugin } from 'esbuild';
import { bundle, nothingElse, OWN, ownFiles, programOf } from './bundle.ts';
import { Faulty, type Fault } from './fault.ts';
import { FOR_RULES, FOR_SPECIMEN } from './interface.ts';
import { OWN_LUCK, spotAt } from './load.ts';
import type { Program } from './output.ts';
import type { Source } from './source.ts';

const EDITION_LENGTH = 20;
const NO_CLOCK =
  'A match that depends on the clock cannot be replayed. For a deadline, put a `timer` in the status.';

/** What would make a match come out differently the second time. */
const IMPURE = Object.entries({
  'Math.random': OWN_LUCK,
  crypto: OWN_LUCK,
  Date: NO_CLOCK,
  performance: NO_CLOCK,
  Temporal: NO_CLOCK,
  'process.hrtime': NO_CLOCK,
  'process.uptime': NO_CLOCK,
});

/** esbuild knows which names are the global ones. It puts a mark in place of each, which is then looked for. */
const MARKS = Object.fromEntries(
  IMPURE.flatMap(([name], index) => [name, `globalThis.${name}`].map((each) => [each, `__impure${index}`])),
) as Record<string, string>;

const impuritiesIn = ({ code, map }: Program): Fault[] =>
  code.split('\n').flatMap((text, index) =>
    [...text.matchAll(/__impure(\d+)/g)].map((mark) => {
      const [name, advice] = IMPURE[Number(mark[1])] ?? [];
      const spot = spotAt(map, index + 1, mark.index) ?? { file: 'index.ts' };
      return { ...spot, message: `It uses ${name}. ${advice}` };
    }),
  );

const fromServer = (modules: string[]): Plugin => ({
  name: 'from-server',
  setup({ onResolve }) {
    onResolve({ filter: /^[^.]/ }, ({ path }) =>
      modules.includes(path) ? { path, external: true } : undefined,
    );
  },
});

async function compileForServer(
  source: Source,
  entry: string,
  modules: string[],
): Promise<{ program: Program; files: string[] }> {
  const advice = `Besides the game's own files, this one may import only ${modules.join(', ')}.`;
  const { outputFiles, metafile } = await bundle({
    entryPoints: [`./${entry}`],
    format: 'cjs',
    target: 'node20',
    sourcemap: 'external',
    sourcesContent: false,
    define: MARKS,
    banner: { js: '"use strict";' },
    plugins: [ownFiles(source), fromServer(modules), nothingElse(advice)],
  });
  const program = programOf(outputFiles);
  const impurities = impuritiesIn(program);
  if (impurities.length > 0) throw new Faulty(...impurities);
  return { program, files: Object.keys(metafile.inputs).map((input) => input.replace(`${OWN}:`, '')) };
}

export async function bundleRules(source: Source): Promise<{ edition: string; rules: Program }> {
  const { program, files } = await compileForServer(source, 'index.ts', FOR_RULES);
  const edition = hashOf(JSON.stringify(files.sort().map((file) => [file, source[file]])));
  return { edition: edition.slice(0, EDITION_LENGTH), rules: program };
}

/** It exports what `index.ts` does, and what the specimen's file does if there is one. */
export async function bundleWithSpecimen(source: Source, specimen: string): Promise<Program> {
  const both = ['index.ts', specimen]
    .map((file) => (file in source ? `export * from './${file}';` : ''))
    .join('');
  return (await compileForServer({ ...source, '.both.ts': both }, '.both.ts', FOR_SPECIMEN)).program;
}
