// A way to a server on loopback that behaves as a long or a narrow line does.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Distance {
  roundTripMs: number;
  /** Towards the browser, for all connections together. */
  bytesPerSecond?: number;
  /** Whether opening a connection costs a round trip, as TCP's does. */
  handshakes: boolean;
}

export interface FarLine {
  url: string;
  /** All that has gone towards the browser. */
  readonly bytes: number;
  /** Ends its connections, as a while between two visits does. */
  hangUp(): void;
  close(): void;
}

/** Passes on what `from` sends, in order, each piece at the time that `arrivalOf` gives. */
function carry(from: Socket, to: Socket, arrivalOf: (bytes: number) => number): void {
  let last = Promise.resolve();
  function send(bytes: number, deliver: () => void): void {
    const arrival = arrivalOf(bytes);
    last = last.then(async () => {
      if (arrival > performance.now()) await sleep(arrival - performance.now());
      deliver();
    });
  }
  from.on('data', (data: Buffer) => send(data.length, () => to.write(data)));
  from.on('close', () => send(0, () => to.end()));
  from.on('error', () => undefined);
}

/** The name is not localhost, so a page is served as it is over plain HTTP: by gzip, and with no service worker. */
export async function openFarLine(
  target: string,
  { roundTripMs, bytesPerSecond = Infinity, handshakes }: Distance,
): Promise<FarLine> {
  const sockets = new Set<Socket>();
  let [carried, freeAt] = [0, 0];
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(target).port), host: '127.0.0.1', noDelay: true });
    const openAt = performance.now() + (handshakes ? roundTripMs : 0);
    sockets.add(near).add(far);
    carry(near, far, () => Math.max(openAt, performance.now()) + roundTripMs / 2);
    carry(far, near, (bytes) => {
      carried += bytes;
      freeAt = Math.max(freeAt, performance.now()) + (1000 * bytes) / bytesPerSecond;
      return freeAt + roundTripMs / 2;
    });
  });
  const hangUp = (): void => sockets.forEach((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://table.test:${(server.address() as AddressInfo).port}`,
    get bytes() {
      return carried;
    },
    hangUp,
    close() {
      server.close();
      hangUp();
    },
  };
}
