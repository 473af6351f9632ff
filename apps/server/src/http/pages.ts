import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findGame } from '@tableside/rules';
import { Router, type Request, type Response } from 'express';
import sirv from 'sirv';
import { findRoom, type Context } from '../context.ts';
import { setFailure } from './answer.ts';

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

  router.get(['/', '/index.html', '/verify'], (request, response) =>
    send(request, response, 'Tableside: board games with friends'),
  );

  router.get(['/r/:code', '/r/:code/tv', '/r/:code/matches/:number'], async (request, response) => {
    const found = await findRoom(context, request, request.params.code);
    if (!found.ok) return send(request, setFailure(response, found), 'Tableside');
    const game = findGame(context.services.catalogue, found.value.state.table.game);
    send(request, response, `Come and play ${game?.name ?? 'a game'} on Tableside`);
  });

  return router.use(
    sirv(folder, {
      brotli: true,
      gzip: true,
      etag: true,
      setHeaders(response, path) {
        // Vite puts a hash of the content in the name of every asset.
        response.setHeader(
          'Cache-Control',
          path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
        );
      },
    }),
  );
}
