import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readPath } from '@tableside/protocol';
import { findGame } from '@tableside/rules';
import { Router, type NextFunction, type Request, type Response } from 'express';
import precompressed from 'express-static-gzip';
import type { Context } from '../gate/context.ts';
import { failure } from '../platform/problems.ts';
import { setFailure } from './answer.ts';

/** With no parameter in it, Express has nothing to decode, and so nothing to refuse. */
const ANY_PATH = /^\//;

/** No file's name needs an escape, and the file server would answer a malformed one in words of its own. */
const FILE_PATH = /^[^%]*$/;

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The web app: its files, and its one page with a head that fits the address. */
export function pages(context: Context, folder: string): Router {
  const router = Router();
  const index = join(folder, 'index.html');
  if (!existsSync(index)) return router;
  const template = readFileSync(index, 'utf8');

  function send(request: Request, response: Response, title: string): void {
    // A relative base works under any path prefix, whether or not the server was told of it.
    const base = '../'.repeat(request.path.split('/').length - 2) || './';
    const origin = context.settings.PUBLIC_URL ?? `${request.protocol}://${request.host}`;
    const head = [
      `<base href="${base}" />`,
      `<meta property="og:title" content="${escapeHtml(title)}" />`,
      `<meta property="og:image" content="${escapeHtml(origin)}/share.png" />`,
    ];
    response.set('Cache-Control', 'no-cache').type('html');
    response.send(template.replace('<head>', () => `<head>${head.join('')}`));
  }

  async function sendPage(request: Request, response: Response, next: NextFunction): Promise<void> {
    const address = readPath(request.path);
    if (address.page === 'home' || address.page === 'verify' || address.page === 'device')
      return send(request, response, 'Tableside: board games with friends');
    if (address.page === 'admin' && context.settings.ADMIN_KEY) return send(request, response, 'Tableside');
    if (address.page === 'nowhere' || address.page === 'admin') return next();
    if (address.page === 'tournament' || address.page === 'wall') {
      const tournament = await context.tournamentFinder.find(request, address.code);
      if (!tournament.ok) return send(request, setFailure(response, tournament), 'Tableside');
      return send(request, response, `${tournament.value.state.name}: a tournament on Tableside`);
    }
    const found = await context.finder.find(request, 'code' in address ? address.code : undefined);
    if (!found.ok) return send(request, setFailure(response, found), 'Tableside');
    await found.value.look();
    const { room } = found.value.state;
    // A request for a page carries no invitation, so it is told nothing of a private room.
    const game = room.invite ? undefined : findGame(context.services.catalogue, room.game);
    send(request, response, `Come and play ${game?.name ?? 'a game'} on Tableside`);
  }

  router.get(ANY_PATH, sendPage);
  router.get(
    FILE_PATH,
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
  );
  // A browser at any other address gets the page, which says that there is nothing there. A program gets JSON.
  return router.get(ANY_PATH, (request, response, next) => {
    const wantsPage = request.accepts('json', 'html') === 'html' && !request.path.startsWith('/api/');
    if (wantsPage) send(request, setFailure(response, failure('no-such-address')), 'Tableside');
    else next();
  });
}
