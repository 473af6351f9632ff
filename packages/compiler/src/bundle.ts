// esbuild, run over a game's source in memory. An import leads to one of the game's own files or to the interface, and nowhere else.
import { posix } from 'node:path';
import {
  build,
  type BuildOptions,
  type BuildResult,
  type Message,
  type OutputFile,
  type Plugin,
} from 'esbuild';
import { Faulty, type Fault, type Spot } from './fault.ts';
import type { Program } from './output.ts';
import type { Source } from './source.ts';

export const OWN = 'game';
const ENDINGS = ['', '.ts', '.js', '/index.ts', '/index.js'];

/** The file of the game's that a relative import names. TypeScript lets an import say `.js` for `.ts`. */
export function fileAt(source: Source, importer: string, path: string): string {
  const joined = posix.join(posix.dirname(importer), path);
  if (joined.startsWith('../')) throw new Error(`"${path}" is outside the game's folder.`);
  const candidates = [...ENDINGS.map((ending) => joined + ending), joined.replace(/\.js$/, '.ts')];
  const file = candidates.find((each) => Object.hasOwn(source, each));
  if (!file) throw new Error(`There is no file "${path}" of a kind that a game can import.`);
  return file;
}

/** Has esbuild report whatever a plugin's step throws as a plain error, at the import that led to it. */
export async function reporting<Result>(
  step: () => Result | Promise<Result>,
): Promise<Result | { errors: Partial<Message>[] }> {
  try {
    return await step();
  } catch (error) {
    return { errors: [{ text: (error as Error).message, detail: error }] };
  }
}

/** Resolves relative imports, and loads what no earlier plugin has. */
export const ownFiles = (source: Source): Plugin => ({
  name: 'own-files',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ path, importer, namespace, kind }) => {
      if (namespace !== OWN && kind !== 'entry-point') return undefined;
      return reporting(() => ({ path: fileAt(source, importer, path), namespace: OWN }));
    });
    onLoad({ filter: /\.(ts|js|json)$/, namespace: OWN }, ({ path }) => ({
      contents: source[path],
      loader: 'default',
    }));
  },
});

/** Refuses every import by name that no earlier plugin has taken. */
export const nothingElse = (advice: string): Plugin => ({
  name: 'nothing-else',
  setup({ onResolve }) {
    onResolve({ filter: /^[^.]/, namespace: OWN }, ({ path }) => ({
      errors: [{ text: `"${path}" cannot be imported. ${advice}` }],
    }));
  },
});

/** Where a line and column of what a plugin gave esbuild came from. */
export type Trace = (file: string, line: number, column: number) => Spot | undefined;

function faultsOf({ text, location, detail }: Message, trace?: Trace): Fault[] {
  if (detail instanceof Faulty) return detail.faults;
  const file = location?.file.replace(`${OWN}:`, '') ?? '';
  const spot = (location && trace?.(file, location.line, location.column)) ?? { file, line: location?.line };
  const message = text
    .replace(
      /No matching export in "[^"]*?tableside-(kit|rules)\.js"/,
      'No matching export in "@tableside/$1"',
    )
    .replaceAll(`"${OWN}:`, '"');
  return [{ ...spot, message }];
}

export function programOf(outputs: OutputFile[]): Program {
  const output = (ending: string): string => outputs.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { code: output('.js'), map: output('.map') };
}

export async function bundle(
  options: BuildOptions,
  trace?: Trace,
): Promise<BuildResult<{ write: false; metafile: true }>> {
  try {
    return await build({
      bundle: true,
      outdir: 'out',
      logLevel: 'silent',
      // An import that is used only for its type is dropped, whether or not it says `type`.
      tsconfigRaw: {},
      ...options,
      write: false,
      metafile: true,
    });
  } catch (error) {
    const { errors } = error as { errors?: Message[] };
    throw errors ? new Faulty(...errors.flatMap((each) => faultsOf(each, trace))) : error;
  }
}
