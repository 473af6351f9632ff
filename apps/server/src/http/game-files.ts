// What a page loads of the games from outside.
import { extname } from 'node:path';
import { bytesOf, type Compiled } from '@tableside/compiler';
import compression from 'compression';
import { Router } from 'express';
import type { Edition } from '../library/edition.ts';

export interface GameShelf {
  filesOf(digest: string): Promise<Compiled['files'] | undefined>;
  fetch(edition: string): Promise<Pick<Edition, 'digest'> | undefined>;
}

export const lidOf = ({ digest }: Pick<Edition, 'digest'>): string => `games/${digest}/lid.js`;

export function gameFiles(shelf: GameShelf): Router {
  const router = Router();
  router.get('/games/editions/:edition', async ({ params }, response, next) => {
    const found = /^\w+$/.test(params.edition) && (await shelf.fetch(params.edition));
    if (!found) return next();
    // A relative address works under any path prefix.
    response.set('Cache-Control', 'no-cache').redirect(`../../${lidOf(found)}`);
  });
  return router
    .use('/games', compression())
    .get('/games/:digest/*path', async ({ params }, response, next) => {
      const files = /^\w+$/.test(params.digest) && (await shelf.filesOf(params.digest));
      const path = params.path.join('/');
      if (!files || !Object.hasOwn(files, path)) return next();
      response.set('Cache-Control', 'public, max-age=31536000, immutable').type(extname(path));
      response.send(bytesOf(path, files[path] ?? ''));
    });
}
