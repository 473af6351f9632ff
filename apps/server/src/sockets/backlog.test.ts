import { once } from 'node:events';
import { createServer } from 'node:http';
import { range } from '@tableside/rules';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { later } from '../testing/scratch.ts';
import { GuardedWebSocketServer, limitBacklog } from './backlog.ts';

const TEXT = 'a'.repeat(10_000);

async function pair(transports) {
  const http = createServer();
  const server = new Server(http, { wsEngine: GuardedWebSocketServer });
  server.engine.on('connection', limitBacklog);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports, reconnection: false });
  later(() => [client.close(), server.close(), http.closeAllConnections()]);
  const [socket] = await once(server, 'connection');
  return { http, client, socket };
}

// The client is in this process, so it reads nothing for as long as a loop runs.
test.each(['websocket', 'polling'])(
  'over %s, a client that falls far behind is cut off',
  async (transport) => {
    const { client, socket } = await pair([transport]);
    let received = 0;
    client.on('text', () => (received += 1));
    for (const total of [90, 180]) {
      range(90).forEach(() => socket.emit('text', TEXT));
      await expect.poll(() => received).toBe(total);
    }
    expect(socket.connected).toBe(true);

    range(5000).forEach(() => socket.emit('text', TEXT));
    await expect.poll(() => socket.connected).toBe(false);
  },
);

test.each([
  ['upgrade probes', (probe) => probe.send('2probe'), 'message'],
  ['pings', (probe) => probe.ping(), 'pong'],
])('a WebSocket that floods %s and reads no answers is closed', async (_, ask, answer) => {
  const { http, client, socket } = await pair(['polling']);
  const probe = new WebSocket(`${client.io.uri}/socket.io/?EIO=4&transport=websocket&sid=${socket.conn.id}`);
  later(() => probe.terminate());
  const [[, stream]] = await Promise.all([
    once(http, 'upgrade'),
    once(
      probe.on('error', () => undefined),
      'open',
    ),
  ]);
  for (let count = 0; count < 300; count++) await Promise.all([once(probe, answer), ask(probe)]);
  expect(stream.destroyed).toBe(false);

  // A corked stream keeps what is written to it, as one does whose reader has let the network fill up.
  stream.cork();
  range(150).forEach(() => ask(probe));
  await expect.poll(() => stream.destroyed, { timeout: 5000 }).toBe(true);
});
