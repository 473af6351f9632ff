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
  pageWith(head: string[]): string;
}

/** Nothing if it has not been built. */
export function readWebApp(folder: string, games: Games): WebApp | undefined {
  if (!existsSync(join(folder, 'index.html'))) return undefined;
  const lean = readFileSync(join(folder, 'index.html'), 'utf8');
  // It has all of Svelte and of the kit, since it cannot know what a game will use.
  const open = readFileSync(join(folder, 'outside.html'), 'utf8');
  return {
    folder,
    build: digest(lean + games.offered.map(lidOf).join()).slice(0, 16),
    pageWith: (head) =>
      games.offered.length + games.former.size > 0
        ? withHead(open, [...head, ...gamesHead(games)])
        : withHead(lean, head),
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
