import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { createServer, type Server } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { later } from './scratch.ts';

/** An HTTPS server on loopback, with the certificate that the test runner has told Node to trust. */
export async function serveTls(listener: RequestListener): Promise<{ https: Server; url: string }> {
  const pem = readFileSync(process.env.NODE_EXTRA_CA_CERTS!);
  const https = createServer({ key: pem, cert: pem }, listener);
  const sockets = new Set<Socket>();
  https.on('connection', (socket: Socket) => sockets.add(socket));
  await once(https.listen(0, '127.0.0.1'), 'listening');
  later(() => {
    https.close();
    for (const socket of sockets) socket.destroy();
  });
  return { https, url: `https://localhost:${(https.address() as AddressInfo).port}` };
}
