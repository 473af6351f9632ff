// A game's screens, compiled for the page. The lid of its box is one small file, which brings the rest when it is wanted.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import postcss from 'postcss';
import customMedia from 'postcss-custom-media';
import { bundle, fileAt, nothingElse, OWN, ownFiles, reporting } from './bundle.ts';
import { Components } from './components.ts';
import { Faulty, lineAt, messageOf } from './fault.ts';
import { COMPILED_IN, FROM_THE_PAGE, standInFor } from './interface.ts';
import type { Source } from './source.ts';
import { fileOf, languageOf, parsedWords, translationsOf } from './words/files.ts';
import { EVERYWHERE } from './words/messages.ts';

const ASSET = /\.(svg|png|jpe?g|webp|avif|gif|woff2)$/i;
/** How a worker or a picture is named in code. */
const ADDRESS = /new URL\(\s*(['"])(\.[^'"]+)\1,\s*import\.meta\.url,?\s*\)/g;
const ADVICE =
  "A game's screens may import only their own folder, the kit, Svelte, @tableside/rules and zod.";

/** All scripts go in one folder. */
const flat = (file: string): string => file.replace(/\W+/g, '-');
const addressOf = (file: string): string =>
  JSON.stringify(`./${file.split('/').map(encodeURIComponent).join('/')}`);

/** What the page imports first. `apps/web/src/games/outside/lid.ts` has its type. */
function lidSource(source: Source, edition: string): string {
  const languages = translationsOf(source);
  const everywhere = languages.map((language) => {
    const parts = Object.entries(parsedWords(source, language)).filter(([part]) => EVERYWHERE.includes(part));
    return [language, Object.fromEntries(parts)];
  });
  return `
    export { listing } from './ui/listing.ts';
    export const edition = '${edition}';
    export const styles = new URL('styles.css', import.meta.url).href;
    export const words = ${JSON.stringify(Object.fromEntries(everywhere))};
    export const translations = { ${languages.map((each) => `${each}: () => import('./${fileOf(each)}')`).join()} };
    export const loadFolder = () => import('./index.ts');`;
}

/** One game's compilation. What it finds in one step, such as a worker or a style sheet, it compiles in a later one. */
class Screens {
  readonly #given: Source;
  /** The same, with the addresses mended in each file that has been imported. */
  readonly #source: Source;
  /** The folder that Tableside's build makes for the compiler. */
  readonly #tools: string;
  readonly #components: Components;
  readonly #files = new Map<string, string>();
  readonly #found = { lazy: new Set<string>(), workers: new Set<string>(), sheets: new Set<string>() };

  constructor(source: Source, tools: string) {
    this.#given = source;
    this.#source = { ...source };
    this.#tools = tools;
    this.#components = new Components(this.#source);
  }

  async compile(): Promise<Record<string, string>> {
    const entriesOf = (files: Set<string>): Record<string, string> =>
      Object.fromEntries([...files].map((file) => [flat(file), `./${file}`]));
    await this.#scripts({ entryPoints: { lid: './.lid.js' } }, this.#leaveLazy());
    await this.#scripts({ entryPoints: entriesOf(this.#found.lazy), splitting: true });
    await this.#scripts({ entryPoints: entriesOf(this.#found.workers) });
    await this.#styles();
    return Object.fromEntries(this.#files);
  }

  /** A file's text, in which each `new URL('./name', import.meta.url)` leads to where that file will be served. */
  #addressed(file: string): string {
    const source = this.#given;
    const text = source[file] ?? '';
    return text.replace(ADDRESS, (whole, quote: string, path: string, index: number) => {
      try {
        const target = fileAt(source, file, path);
        if (ASSET.test(target)) this.#files.set(target, source[target] ?? '');
        else this.#found.workers.add(target);
        return whole.replace(
          quote + path + quote,
          addressOf(ASSET.test(target) ? target : `${flat(target)}.js`),
        );
      } catch (error) {
        throw new Faulty({ file, line: lineAt(text, index), message: messageOf(error) });
      }
    });
  }

  /** It loads nothing itself, so that the next plugin takes the mended file. */
  #mendAddresses(): Plugin {
    const setup: Plugin['setup'] = ({ onLoad }) =>
      onLoad({ filter: /\.(ts|js|svelte)$/, namespace: OWN }, ({ path }) =>
        reporting(() => void (this.#source[path] = this.#addressed(path))),
      );
    return { name: 'mend-addresses', setup };
  }

  #serve(asset: string): string {
    this.#files.set(asset, this.#source[asset] ?? '');
    return addressOf(asset);
  }

  /** Leaves out of the lid whatever it imports only when asked. */
  #leaveLazy(): Plugin {
    const setup: Plugin['setup'] = ({ onResolve }) =>
      onResolve({ filter: /^\./, namespace: OWN }, ({ kind, importer, path }) =>
        reporting(() => {
          if (kind !== 'dynamic-import') return undefined;
          const file = fileAt(this.#source, importer, path);
          this.#found.lazy.add(file);
          return { path: `./${flat(file)}.js`, external: true };
        }),
      );
    return { name: 'leave-lazy', setup };
  }

  /** The interface, and the game's files that are not code. */
  #supplies(): Plugin {
    const setup: Plugin['setup'] = ({ onResolve, onLoad }) => {
      onResolve({ filter: /^[^.]/ }, ({ path, namespace }) => {
        const isOffered = namespace !== 'file' && [...FROM_THE_PAGE, ...COMPILED_IN].includes(path);
        return isOffered ? { path: join(this.#tools, standInFor(path)) } : undefined;
      });
      onLoad({ filter: /\.json$/, namespace: OWN }, ({ path }) => {
        const language = languageOf(path);
        if (!language) return undefined;
        return reporting(() => ({
          contents: JSON.stringify(parsedWords(this.#source, language)),
          loader: 'json',
        }));
      });
      onLoad({ filter: /\.css$/, namespace: OWN }, ({ path }) => {
        this.#found.sheets.add(path);
        return { contents: '', loader: 'js' };
      });
      onLoad({ filter: ASSET, namespace: OWN }, ({ path }) => ({
        contents: `export default new URL(${this.#serve(path)}, import.meta.url).href`,
        loader: 'js',
      }));
    };
    return { name: 'supplies', setup };
  }

  #scripts(options: BuildOptions, ...first: Plugin[]): Promise<void> {
    const { name, setup } = this.#components;
    const plugins = [
      ...first,
      this.#mendAddresses(),
      { name, setup },
      this.#supplies(),
      ownFiles(this.#source),
      nothingElse(ADVICE),
    ];
    return this.#emit({ ...options, format: 'esm', plugins });
  }

  /** One sheet: those that are imported, and then the components' own. Each may use the kit's names for windows. */
  #styles(): Promise<void> {
    const components = this.#components.styles();
    const order = [...[...this.#found.sheets].sort(), ...Object.keys(components).sort()];
    const all = order.map((file) => `@import ${JSON.stringify(`./${file}`)};`).join('');
    const sheets: Source = { ...this.#source, ...components, '.styles.css': all };
    const windows = readFileSync(join(this.#tools, 'windows.css'), 'utf8');
    const setup: Plugin['setup'] = ({ onResolve, onLoad }) => {
      onResolve({ filter: /./, namespace: OWN }, ({ kind, importer, path }) =>
        reporting(() => {
          if (kind !== 'url-token' || path.startsWith('#')) return undefined;
          if (path.includes(':')) throw new Error("A picture or a font must be a file in the game's folder.");
          return { path: JSON.parse(this.#serve(fileAt(sheets, importer, path))) as string, external: true };
        }),
      );
      onLoad({ filter: /./, namespace: OWN }, ({ path }) =>
        reporting(() => {
          const { css } = postcss([customMedia()]).process(windows.replaceAll('\n', '') + sheets[path]);
          return { contents: css, loader: 'css' };
        }),
      );
    };
    const plugins = [{ name: 'sheets', setup }, ownFiles(sheets), nothingElse(ADVICE)];
    return this.#emit({ entryPoints: { styles: './.styles.css' }, plugins }, false);
  }

  async #emit(options: BuildOptions, isScript = true): Promise<void> {
    const target = JSON.parse(readFileSync(join(this.#tools, 'browsers.json'), 'utf8')) as string[];
    const trace = isScript ? this.#components.trace : (file: string) => ({ file });
    const { outputFiles } = await bundle({ ...options, target, minify: true }, trace);
    for (const { path, text } of outputFiles) this.#files.set(basename(path), text);
  }
}

export async function compileScreens(
  source: Source,
  edition: string,
  tools: string,
): Promise<Record<string, string>> {
  const files = await new Screens({ ...source, '.lid.js': lidSource(source, edition) }, tools).compile();
  return { ...files, ...(source['picture.png'] && { 'picture.png': source['picture.png'] }) };
}
