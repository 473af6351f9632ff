import { once } from 'node:events';
import { range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { later } from '../testing/scratch.ts';
import { WsEngine } from './ws-engine.ts';

async function pair() {
  const server = new WsEngine({ port: 0, host: '127.0.0.1' });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  later(() => [client.terminate(), server.close()]);
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  return { socket, client };
}

test('packets of every length arrive whole and in order, also when sent twice', async () => {
  const { socket, client } = await pair();
  const lengths = [0, 1, 41, 42, 124, 125, 126, 254, 255, 65_534, 65_535, 70_000];
  const texts = lengths.flatMap((length) =>
    ['a', '\x7f', '\x80', 'é', '語'].map((letter) => letter.repeat(length)),
  );
  const received = [];
  client.on('message', (data) => received.push(String(data)));
  for (const text of texts) {
    socket.sendPacket(text);
    socket.send('2');
    socket.sendPacket(text);
  }
  await expect.poll(() => received).toEqual(texts.flatMap((text) => [`4${text}`, '2', `4${text}`]));
});

test('a frame is reported sent at once, and waits in the stream if the network has not taken it', async () => {
  const { socket, client } = await pair();
  client.pause();
  let [frames, reported] = [0, 0];
  while (socket.stream.writableLength === 0) {
    expect(++frames).toBeLessThan(10_000);
    socket.sendPacket((frames % 2 ? 'a' : 'é').repeat(20_000));
  }
  socket.send('2', () => (reported += 1));
  expect(reported).toBe(1);
  let received = 0;
  client.on('message', () => (received += 1)).resume();
  await expect.poll(() => received).toBe(frames + 1);
});

test("Engine.IO's own packets cannot pile up for a client that does not read", async () => {
  const { socket, client } = await pair();
  range(1000).forEach(() => socket.send('3probe'));
  expect(socket.readyState).toBe(WebSocket.OPEN);
  client.pause();
  while (socket.stream.writableLength === 0) socket.sendPacket('a'.repeat(20_000));
  range(1000).forEach(() => socket.send('3probe'));
  expect(socket.stream.destroyed).toBe(true);
});

test('nothing follows the closing frame', async () => {
  const { socket } = await pair();
  socket.close();
  const { bytesWritten } = socket.stream;
  socket.sendPacket('late');
  expect(socket.stream.bytesWritten).toBe(bytesWritten);
});
