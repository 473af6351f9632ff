import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type Express } from 'express';
import { isOwnHost } from '../platform/addresses.ts';
import type { Sharing } from '../sharing/sharing.ts';

function routes(sharing: Sharing, serversPort: () => number): Express {
  return express()
    .use(({ headers: { origin = '' } }, response, next) => {
      if (!isOwnHost(/^http:\/\/(.*)/.exec(origin)?.[1], serversPort())) return void response.sendStatus(403);
      response.set({
        'Access-Control-Allow-Origin': origin,
        'Access-Control-Allow-Methods': 'GET, PUT, DELETE',
        'Cache-Control': 'no-store',
      });
      next();
    })
    .all('/', async ({ method }, response) => {
      if (method === 'PUT') await sharing.start();
      if (method === 'DELETE') await sharing.stop();
      response.json(sharing.state);
    });
}

/**
 * Turns sharing on and off, for whoever sits at this machine. No request to the server's own port can prove that, since a
 * proxy or a port forward arrives from loopback too. So this has a loopback port of its own, to which nothing forwards, and
 * answers only the server's own pages.
 */
export class SharingSwitch {
  readonly #http;
  #port: Promise<number> | undefined;

  constructor(sharing: Sharing, serversPort: () => number) {
    this.#http = createServer(routes(sharing, serversPort));
  }

  /** It listens from the first time that this is asked. */
  async url(): Promise<string> {
    this.#port ??= once(this.#http.listen(0, '127.0.0.1'), 'listening').then(
      () => (this.#http.address() as AddressInfo).port,
    );
    return `http://127.0.0.1:${await this.#port}`;
  }

  close(): void {
    this.#http.close().closeAllConnections();
  }
}
