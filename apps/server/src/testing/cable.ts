import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { later } from './scratch.ts';

export interface Cable {
  url: string;
  /** Ends its connections, and any new one, until it is mended. */
  cut(): void;
  mend(): void;
  /** Its connections stay open and carry nothing, for good. New ones work. */
  leaveHalfOpen(): void;
}

/** A way to a service on loopback that a test can break. */
export async function cableTo(service: string): Promise<Cable> {
  const url = new URL(service);
  const target = Number(url.port);
  const sockets = new Set<Socket>();
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(target, '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  const cut = (): void => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  await once(server.listen(0, '127.0.0.1'), 'listening');
  later(() => (cut(), server.close()));
  url.port = String((server.address() as AddressInfo).port);
  return {
    url: url.href,
    cut,
    mend: () => void (isCut = false),
    leaveHalfOpen: () => sockets.forEach((socket) => socket.unpipe().pause()),
  };
}
