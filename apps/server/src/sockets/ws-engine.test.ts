import { once } from 'node:events';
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

test('text of every length arrives whole and in order', async () => {
  const { socket, client } = await pair();
  const lengths = [0, 1, 41, 42, 125, 126, 127, 20_000, 20_001, 70_000];
  const texts = lengths.flatMap((length) => ['a', '語'].map((letter) => letter.repeat(length)));
  const received = [];
  client.on('message', (data) => received.push(String(data)));
  await Promise.all(texts.map((text) => new Promise((resolve) => socket.send(text, resolve))));
  await expect.poll(() => received).toEqual(texts);
});

test('a frame counts as sent only once the network has taken it', async () => {
  const { socket, client } = await pair();
  client.pause();
  let waiting = 0;
  for (let frames = 0; waiting === 0; frames++) {
    expect(frames).toBeLessThan(10_000);
    waiting += 1;
    socket.send('a'.repeat(20_000), () => (waiting -= 1));
  }
  expect(socket.bufferedAmount).toBeGreaterThan(0);
  client.resume();
  await expect.poll(() => waiting).toBe(0);
});
