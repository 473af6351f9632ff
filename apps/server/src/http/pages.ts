import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readPath, type PageAddress } from '@tableside/protocol';
import { Router, type NextFunction, type Request, type Response } from 'express';
import type { Context } from '../gate/context.ts';
import { failure } from '../platform/problems.ts';
import { setFailure } from './answer.ts';
import { gameFiles } from './game-files.ts';
import { ofRoom, ofTournament, PLAIN, type Preview } from './previews.ts';
import { escapeHtml, webFiles, type WebApp } from './web-app.ts';

/** With no parameter in it, Express has nothing to decode, and so nothing to refuse. */
const ANY_PATH = /^\//;

/** No file's name needs an escape, and the file server would answer a malformed one in words of its own. */
const FILE_PATH = /^[^%]*$/;

/** The pages that are shown by another's part of the app. */
const SHOWN_BY: Partial<Record<PageAddress['page'], string>> = { tv: 'room', verify: 'replay' };

/** What the page will load. It is told the game only if a link's preview is, so a private room's names none. */
function partsFor({ path, query }: Request, previewed: string | undefined): string[] {
  const address = readPath(path);
  const part = SHOWN_BY[address.page] ?? address.page;
  const game = address.page === 'learn' ? address.game : previewed;
  const language = typeof query.lang === 'string' ? query.lang.slice(0, 2).toLowerCase() : '';
  return [part, `words ${language}`, ...(game ? [`game ${game}`, `words ${game} ${language}`] : [])];
}

/** The web app: its files, and its one page with a head that fits the address. */
export function pages(context: Context, { folder, build, pageWith }: WebApp): Router {
  const { settings, sharing, services, library } = context;
  const router = Router();

  function pictureOf(game: string | undefined): string {
    const outside = library.offered.find(({ id, files }) => id === game && 'picture.png' in files);
    if (outside) return `games/${outside.digest}/picture`;
    return game && existsSync(join(folder, `pictures/${game}.png`)) ? `pictures/${game}` : 'share';
  }

  function send(request: Request, response: Response, { title, game }: Preview, manifest = 'manifest'): void {
    // A relative base works under any path prefix, whether or not the server was told of it.
    const base = '../'.repeat(request.path.split('/').length - 2) || './';
    const origin = sharing.url ?? settings.PUBLIC_URL ?? `${request.protocol}://${request.host}`;
    const head = [
      `<base href="${base}" />`,
      `<link rel="manifest" href="${manifest}.webmanifest" />`,
      `<meta name="build" content="${build}" />`,
      `<meta property="og:title" content="${escapeHtml(title)}" />`,
      `<meta property="og:image" content="${escapeHtml(`${origin}/${pictureOf(game)}.png`)}" />`,
    ];
    // By this the service worker tells the server's own pages from a proxy's page of errors.
    response.set({ 'Cache-Control': 'no-cache', 'Tableside-Build': build }).type('html');
    response.send(pageWith(head, partsFor(request, game)));
  }

  async function sendPage(request: Request, response: Response, next: NextFunction): Promise<void> {
    const address = readPath(request.path);
    if (
      address.page === 'home' ||
      address.page === 'verify' ||
      address.page === 'device' ||
      address.page === 'learn'
    )
      return send(request, response, { title: 'Tableside: board games with friends' });
    if (address.page === 'install') return send(request, response, PLAIN, 'install');
    if (address.page === 'admin' && settings.ADMIN_KEY) return send(request, response, PLAIN);
    if (address.page === 'nowhere' || address.page === 'admin') return next();
    if (address.page === 'tournament' || address.page === 'wall') {
      const tournament = await context.tournamentFinder.find(request, address.code);
      if (!tournament.ok) return send(request, setFailure(response, tournament), PLAIN);
      return send(request, response, ofTournament(tournament.value.state, services.catalogue));
    }
    const found = await context.finder.find(request, 'code' in address ? address.code : undefined);
    if (!found.ok) return send(request, setFailure(response, found), PLAIN);
    await found.value.look();
    send(request, response, ofRoom(found.value.state.room, services.catalogue));
  }

  router.get(ANY_PATH, sendPage);
  router.get(FILE_PATH, webFiles(folder));
  router.use(gameFiles(library));
  // A browser at any other address gets the page, which says that there is nothing there. A program gets JSON.
  return router.get(ANY_PATH, (request, response, next) => {
    const wantsPage = request.accepts('json', 'html') === 'html' && !request.path.startsWith('/api/');
    if (wantsPage) send(request, setFailure(response, failure('no-such-address')), PLAIN);
    else next();
  });
}
