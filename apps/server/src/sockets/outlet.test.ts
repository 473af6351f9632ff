import { once } from 'node:events';
import { createServer } from 'node:http';
import { range } from '@tableside/rules';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { later } from '../testing/scratch.ts';
import { Outlet } from './outlet.ts';
import { WsEngine } from './ws-engine.ts';

async function pair(transports) {
  const http = createServer();
  const server = new Server(http, { wsEngine: WsEngine });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports, reconnection: false });
  later(() => [client.close(), server.close(), http.closeAllConnections()]);
  const [socket, outlet] = await new Promise((resolve) =>
    server.on('connection', (each) => resolve([each, Outlet.of(each.conn)])),
  );
  return { client, socket, outlet };
}

test.each([[['websocket']], [['polling']], [['polling', 'websocket']]])(
  "over %s its packets stay in order with Socket.IO's own",
  async (transports) => {
    const { client, socket, outlet } = await pair(transports);
    const received = [];
    client.on('n', (number) => received.push(number));
    let sent = 0;
    for (let rounds = 0; rounds < 50; rounds += Number(socket.conn.transport.name === transports.at(-1))) {
      socket.emit('n', sent++, 'é');
      socket.emit('n', sent++);
      outlet.write(`2["n",${sent++}]`);
      await new Promise(setImmediate);
    }
    await expect.poll(() => received).toEqual(range(sent));
  },
);

test('asking again for the outlet of a polling client adds nothing to its connection', async () => {
  const { socket, outlet } = await pair(['polling']);
  expect(Outlet.of(socket.conn)).toBe(outlet);
  expect(socket.conn.listenerCount('upgrade')).toBe(1);
});

test('packets follow a client that moves from one WebSocket to another', async () => {
  const { client, socket, outlet } = await pair(['websocket']);
  const second = new WebSocket(`${client.io.uri}/socket.io/?EIO=4&transport=websocket&sid=${socket.conn.id}`);
  later(() => second.terminate());
  await once(second, 'open');
  const received = [];
  second.on('message', (data) => received.push(String(data)));
  second.send('5');
  await once(socket.conn, 'upgrade');
  outlet.write('2["text"]');
  await expect.poll(() => received).toContain('42["text"]');
});

const TEXT = 'a'.repeat(10_000);
const SENDS = {
  updates: ({ outlet }) => outlet.write(`2["text","${TEXT}"]`),
  "Socket.IO's packets": ({ socket }) => socket.emit('text', TEXT),
};

// The client is in this process, so it reads nothing for as long as a loop runs.
describe.each(['websocket', 'polling'])('over %s', (transport) => {
  test.each(Object.entries(SENDS))('a client that falls far behind on %s is cut off', async (_, send) => {
    const ends = await pair([transport]);
    let received = 0;
    ends.client.on('text', () => (received += 1));
    for (const total of [90, 180]) {
      range(90).forEach(() => send(ends));
      await expect.poll(() => received).toBe(total);
    }
    expect(ends.socket.connected).toBe(true);

    range(5000).forEach(() => send(ends));
    await expect.poll(() => ends.socket.connected).toBe(false);
  });
});
