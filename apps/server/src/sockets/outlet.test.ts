import { once } from 'node:events';
import { createServer } from 'node:http';
import { range } from '@tableside/rules';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, test } from 'vitest';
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
    server.on('connection', (each) => resolve([each, new Outlet(each.conn)])),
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

test.each(['websocket', 'polling'])('a client over %s that takes nothing is cut off', async (transport) => {
  const { socket, outlet } = await pair([transport]);
  const packet = `2["text","${'a'.repeat(10_000)}"]`;
  let sent = 0;
  // The client is in this process, so it reads nothing for as long as this loop runs.
  for (; outlet.keepsUp(); sent++) {
    expect(sent).toBeLessThan(10_000);
    outlet.write(packet);
  }
  expect(sent).toBeGreaterThan(100);
  await expect.poll(() => socket.connected).toBe(false);
});
