import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { messageOf } from '../platform/operator-error.ts';

const CHECK_MS = 8000;

const tunnelled = new WeakSet<Socket>();

export const cameByTunnel = ({ socket }: IncomingMessage): boolean => tunnelled.has(socket);

/**
 * The loopback port that a tunnel forwards to. Its connections are served like all others, but are known for what they
 * are by where they came in, which no header can forge.
 */
export class Entrance {
  /** What `GET /api/tunnel` answers. No other server has the same. */
  readonly mark = randomUUID();
  readonly #sockets = new Set<Socket>();
  readonly #listener = createServer({ allowHalfOpen: true, noDelay: true });

  /** Whether anyone is connected through it. */
  get inUse(): boolean {
    return this.#sockets.size > 0;
  }

  leadTo(http: HttpServer): void {
    this.#listener.on('connection', (socket) => {
      tunnelled.add(socket);
      this.#sockets.add(socket.on('close', () => this.#sockets.delete(socket)));
      http.emit('connection', socket);
    });
  }

  /** Answers with its port. */
  async open(): Promise<number> {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    return (this.#listener.address() as AddressInfo).port;
  }

  /** Why an address does not lead here, if it does not. */
  async faultOf(url: string): Promise<string | undefined> {
    try {
      const signal = AbortSignal.timeout(CHECK_MS);
      const response = await fetch(`${url}/api/tunnel`, { redirect: 'manual', signal });
      if ((await response.text()) === this.mark) return undefined;
      return response.ok ? `${url} leads to another server` : `${url} answers ${response.status}`;
    } catch (error) {
      return `${url} cannot be reached (${messageOf((error as Error).cause ?? error)})`;
    }
  }

  close(): void {
    this.#listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}
