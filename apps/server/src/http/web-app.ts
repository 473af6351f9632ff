// The built web app, and the head that the server gives each of its pages.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { OutsideGames } from '@tableside/protocol';
import type { RequestHandler } from 'express';
import precompressed from 'express-static-gzip';
import type { Library } from '../library/library.ts';
import { digest } from '../platform/secrets.ts';
import { lidOf } from './game-files.ts';

type Games = Pick<Library, 'offered' | 'former'>;

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const withHead = (template: string, head: string[]): string =>
  template.replace('<head>', () => `<head>${head.join('')}`);

export function gamesHead({ offered, former }: Games): string[] {
  const games: OutsideGames = { lids: offered.map(lidOf), former: Object.fromEntries(former) };
  return [
    `<meta name="games" content="${escapeHtml(JSON.stringify(games))}" />`,
    ...games.lids.map((lid) => `<link rel="modulepreload" href="${lid}" />`),
  ];
}

export interface WebApp {
  folder: string;
  /** The page names each of the app's files by a hash of its content, so its own hash stands for them all, with the games'. */
  build: string;
  /** `parts` are those of the app that the page is known to need, by their names in `apps/web/build/preloads.ts`. */
  pageWith(head: string[], parts: string[]): string;
}

const preloadOf = (file: string): string =>
  `<link ${file.endsWith('.css') ? 'rel="preload" as="style"' : 'rel="modulepreload"'} crossorigin href="${file}" />`;

/** One of the two builds' pages. It names the files of the given parts after its own, which are needed first. */
function readPage(folder: string, name: string): { template: string; preloading(parts: string[]): string } {
  const template = readFileSync(join(folder, `${name}.html`), 'utf8');
  const lists = JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8')) as Record<string, string[]>;
  return {
    template,
    preloading(parts) {
      const files = new Set(parts.flatMap((part) => (Object.hasOwn(lists, part) && lists[part]) || []));
      const links = [...files].filter((file) => !template.includes(file)).map(preloadOf);
      return template.replace('</head>', () => `${links.join('')}</head>`);
    },
  };
}

/** Nothing if it has not been built. */
export function readWebApp(folder: string, games: Games): WebApp | undefined {
  if (!existsSync(join(folder, 'index.html'))) return undefined;
  const lean = readPage(folder, 'index');
  // It has all of Svelte and of the kit, since it cannot know what a game will use.
  const open = readPage(folder, 'outside');
  return {
    folder,
    build: digest(lean.template + games.offered.map(lidOf).join()).slice(0, 16),
    pageWith: (head, parts) =>
      games.offered.length + games.former.size > 0
        ? withHead(open.preloading(parts), [...head, ...gamesHead(games)])
        : withHead(lean.preloading(parts), head),
  };
}

export const webFiles = (folder: string): RequestHandler[] => [
  precompressed(folder, {
    index: false,
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: {
      index: false,
      redirect: false,
      setHeaders(response, path) {
        // Vite puts a hash of the content in the name of every asset.
        const lasts = dirname(path) === join(folder, 'assets');
        response.setHeader('Cache-Control', lasts ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    },
  }),
  // The headers of a compressed file are set before it is opened, and a rebuild may have deleted it.
  (_, response, next) => {
    for (const header of ['Content-Encoding', 'Content-Type']) response.removeHeader(header);
    next();
  },
];
