import { range, sum } from '@tableside/rules';
import { expect, test } from 'vitest';
import { Api, RoomClient as ReleasedClient } from '../sockets/fixtures/client-v1.js';
import { SqliteStore } from '../store/sqlite/sqlite-store.ts';
import { rawSocket } from '../testing/raw.ts';
import { later, scratchFolder } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { connect, must, openRoom } from '../testing/table.ts';

/** A Dots lobby with one free seat. */
async function crowdedRoom(guests) {
  const server = await serve();
  const { code, tokens } = await openRoom(server.url, 'dots', 3);
  const join = async (name) => must(await server.api.join(code, { name, role: 'spectator' })).token;
  const crowd = [];
  for (const guest of range(guests)) crowd.push(await join(`Guest ${guest}`));
  return { ...server, code, join, crowd, host: await connect(server.url, code, tokens[0]) };
}

const bytesOf = ({ frames }) => sum(frames.splice(0).map((frame) => frame.length));

test('among 200 named spectators, neither a new player nor a new match costs a client of protocol 2 the list of them', async () => {
  const { url, code, crowd, host } = await crowdedRoom(200);
  const open = (token) => rawSocket(url, code, token, { auth: { token, protocol: 2 } });
  const [sitter, watcher] = [await open(crowd[0]), await open(crowd[100])];
  for (const act of [() => sitter.send({ type: 'sit' }), () => host.send({ type: 'start' })]) {
    for (const socket of [sitter, watcher]) bytesOf(socket);
    must(await act());
    for (const socket of [sitter, watcher]) {
      // A refusal is answered after all that was sent before it.
      await socket.send({ type: 'return' });
      expect(bytesOf(socket)).toSatisfy((bytes) => bytes > 300 && bytes < 2000);
    }
  }
});

test('what a crowd is pushed adds up to what it would be sent whole, in both protocols', async () => {
  const { url, code, crowd, host, join } = await crowdedRoom(60);
  const released = crowd.slice(0, 3).map((token) => new ReleasedClient({ url, code, token }));
  for (const client of released) later(() => client.close());
  const clients = [
    host,
    ...released,
    ...(await Promise.all(crowd.slice(3, 15).map((token) => connect(url, code, token)))),
  ];
  await Promise.all(released.map((client) => client.until()));
  const memberOf = (client) => client.snapshot.member;

  for (const sitter of [clients[1], clients[5]]) {
    must(await sitter.send({ type: 'sit' }));
    await join('Early');
    must(await sitter.send({ type: 'stand' }));
  }
  const removed = clients.pop();
  must(await host.send({ type: 'remove', member: memberOf(removed) }));
  must(await host.send({ type: 'sit', member: memberOf(clients[2]) }));
  must(await host.send({ type: 'start' }));
  clients.push(await connect(url, code, await join('Late')));
  await host.until(({ room }) => room.luck.contributors.length === 2);
  must(await host.send({ type: 'chat', text: 'All here?' }));

  await Promise.all(clients.map((client) => client.until(({ chat }) => chat.length === 1)));
  for (const client of clients) {
    const pushed = client.snapshot;
    await client.sync();
    expect(pushed).toEqual(client.snapshot);
  }
  expect(removed.problem.reason).toBe('removed');
  expect(must(await new Api(url).room(code)).guests).toEqual(host.snapshot.room.guests);
});

test('spectators who join a crowd together are announced together', async () => {
  const { url, code, join } = await crowdedRoom(60);
  const watcher = await rawSocket(url, code);
  watcher.frames.length = 0;
  await Promise.all(range(40).map((guest) => join(`Late ${guest}`)));
  await expect.poll(() => watcher.frames.join().match(/"watching"/g)?.length).toBeGreaterThanOrEqual(40);
  expect(watcher.frames.length).toBeLessThan(20);
});

test("a room's page and its description are served while its own write waits for the disk", async () => {
  const store = new SqliteStore(scratchFolder());
  const { url, api } = await serve({ store });
  const { code } = await openRoom(url, 'dots', 1);
  const append = store.append.bind(store);
  const finish = await new Promise((waiting) => {
    store.append = (appends) => new Promise((resolve) => waiting(() => resolve(append(appends))));
    void api.join(code, { name: 'Ben' });
  });
  expect((await fetch(`${url}/r/${code}`)).status).toBe(200);
  expect(must(await api.room(code)).seats).toHaveLength(1);
  finish();
  await expect.poll(async () => must(await api.room(code)).seats).toHaveLength(2);
});
