// Svelte's compiler, as a plugin of esbuild's.
import { hashOf } from '@tableside/rules';
import { transform, type OnLoadResult, type Plugin, type TransformFailure } from 'esbuild';
import { compile, compileModule, type CompileError, type CompileResult } from 'svelte/compiler';
import { OWN, reporting, type Trace } from './bundle.ts';
import { Faulty } from './fault.ts';
import { spotAt } from './load.ts';
import { figureNamed, iconNamed, namesLike } from './pictures.ts';
import type { Source } from './source.ts';

const PICTURE = /^@tableside\/kit\/(art|icons)\/(.*)/;

function faultIn(file: string, error: unknown): Faulty {
  const { message, start, errors: [first] = [] } = error as CompileError & Partial<TransformFailure>;
  const line = start?.line ?? first?.location?.line;
  return new Faulty({ file, line, message: first?.text ?? message.replace('\n', '. See ') });
}

/** Compiles components, and modules that use runes. It keeps their styles aside, for one style sheet. */
export class Components implements Plugin {
  readonly #source: Source;
  readonly #compiled = new Map<string, CompileResult>();
  readonly name = 'components';

  constructor(source: Source) {
    this.#source = source;
  }

  readonly setup: Plugin['setup'] = ({ onResolve, onLoad }) => {
    onLoad({ filter: /\.svelte(\.[jt]s)?$/, namespace: OWN }, ({ path }) =>
      reporting(async (): Promise<OnLoadResult> => ({ contents: (await this.#compile(path)).js.code })),
    );
    onResolve({ filter: PICTURE }, ({ path }) => ({ path, namespace: 'picture' }));
    onLoad({ filter: PICTURE, namespace: 'picture' }, ({ path }) => reporting(() => this.#picture(path)));
  };

  readonly trace: Trace = (file, line, column) => {
    const map = this.#compiled.get(file)?.js.map;
    return map && { file, line: spotAt(JSON.stringify(map), line, column)?.line };
  };

  /** By file, of the components that have been compiled. */
  styles(): Record<string, string> {
    const entries = [...this.#compiled].flatMap(([file, { css }]) =>
      css ? [[file, css.code] as const] : [],
    );
    return Object.fromEntries(entries);
  }

  async #compile(filename: string): Promise<CompileResult> {
    const text = this.#source[filename] ?? '';
    try {
      const result =
        this.#compiled.get(filename) ??
        (filename.endsWith('.svelte')
          ? componentOf(text, filename)
          : compileModule((await transform(text, { loader: 'ts' })).code, { filename }));
      this.#compiled.set(filename, result);
      return result;
    } catch (error) {
      throw faultIn(filename, error);
    }
  }

  async #picture(path: string): Promise<OnLoadResult> {
    const [, set, name = ''] = PICTURE.exec(path) ?? [];
    const picture = await (set === 'art' ? figureNamed(name) : iconNamed(name));
    if (!picture) {
      const alike = await namesLike(set === 'art' ? 'art' : 'icons', name);
      const advice = alike.length > 0 ? ` It has ${alike.join(', ')}.` : '';
      throw new Error(`${set === 'art' ? 'game-icons.net' : 'Lucide'} has no picture "${name}".${advice}`);
    }
    return set === 'art'
      ? { contents: picture, loader: 'text' }
      : { contents: componentOf(picture, name).js.code };
  }
}

/** Its styles are scoped by its text, so that no two games, and no two editions of one, can clash. */
const componentOf = (text: string, filename: string): CompileResult =>
  compile(text, {
    filename,
    runes: true,
    discloseVersion: false,
    cssHash: () => `g${hashOf(text).slice(0, 7)}`,
  });
