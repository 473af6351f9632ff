import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { post, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { must, playUntil, startTable } from '../testing/table.ts';

const KEY = 'correct horse';
const DAY = 24 * 3_600_000;
const ROOM = { game: 'dots', name: 'Ana' };

test('with CREATE_KEY a room needs the key, however it was typed, and joining needs nothing', async () => {
  const { url, api } = await serve({}, { CREATE_KEY: 'clé' });
  const statuses = await Promise.all(
    [undefined, '', 'cle'].map(
      async (createKey) => (await post(`${url}/api/rooms`, { ...ROOM, createKey })).status,
    ),
  );
  expect(statuses).toEqual([401, 401, 401]);
  const { code } = must(await api.createRoom({ ...ROOM, createKey: ' clé '.normalize('NFD') }));
  must(await api.join(code, { name: 'Ben' }));
});

test('guesses at a key slow that key alone, even the right one, and none is logged', async () => {
  const clock = new FakeClock();
  const { api, logged } = await serve({ clock }, { RATE_LIMIT: 'on', ADMIN_KEY: KEY, CREATE_KEY: KEY });
  for (const guess of range(10))
    expect(await api.createRoom({ ...ROOM, createKey: `guess ${guess}` })).toEqual(refused('unauthorized'));
  expect(await api.createRoom({ ...ROOM, createKey: KEY })).toEqual(refused('rate-limited'));
  must(await api.adminRooms(KEY));
  for (const guess of range(10))
    expect(await api.adminRooms(`guess ${guess}`)).toEqual(refused('unauthorized'));
  expect(await api.adminRooms(KEY)).toEqual(refused('rate-limited'));
  await clock.advance(10_000);
  must(await api.createRoom({ ...ROOM, createKey: KEY }));
  expect(logged.join()).not.toMatch(/guess|horse/);
});

test('without ADMIN_KEY there is no such page and no such route', async () => {
  const { url, api } = await serve();
  expect([(await fetch(`${url}/admin`)).status, await api.adminRooms('')]).toEqual([
    404,
    refused('not-found'),
  ]);
});

test('the operator lists every room a page at a time, and loads none', async () => {
  const { api, context } = await serve({}, { ADMIN_KEY: KEY });
  const codes = await Promise.all(range(120).map(async () => must(await context.rooms.create(ROOM)).code));
  const first = must(await api.adminRooms(KEY));
  const second = must(await api.adminRooms(KEY, first.next));
  expect([[...first.rooms, ...second.rooms].map(({ code }) => code), second.next]).toEqual([
    codes.toSorted(),
    null,
  ]);
  expect(must(await api.adminStatus(KEY))).toMatchObject({ storedRooms: 120, openRooms: 0, connections: 0 });
});

test('deleting a room sends its people away and leaves nothing of it on disk, and the log tells its story', async () => {
  const { url, api, folder, logged } = await serve({}, { ADMIN_KEY: KEY });
  const [{ code, players }, other] = [await startTable(url, 'deep-sea', 2), await startTable(url)];
  must(await players[0].send({ type: 'chat', text: 'a confidence' }));
  await playUntil(players, ({ winners }) => winners);
  must(await api.record(code, 1));
  const onDisk = () =>
    readdirSync(folder).some(
      (file) => file !== 'server.lock' && readFileSync(join(folder, file)).includes('a confidence'),
    );
  expect([onDisk(), await api.deleteRoom('wrong', code)]).toEqual([true, refused('unauthorized')]);

  const { status } = await fetch(`${url}/api/admin/rooms/${code}`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${KEY}` },
  });
  await expect(players[1].until(() => false)).rejects.toThrow('has deleted');
  expect([status, onDisk(), await api.record(code, 1), await api.deleteRoom(KEY, code)]).toEqual([
    204,
    false,
    refused('not-found'),
    refused('not-found'),
  ]);
  must(await other.players[0].send({ type: 'pause' }));
  const story = logged.map((line) => JSON.parse(line)).filter(({ room }) => room === code);
  expect(story.map(({ msg }) => msg)).toEqual(['Room created', 'Match begun', 'Match ended', 'Room deleted']);
});

test('KEEP_DAYS deletes a room with finished matches once nobody has opened it for that long', async () => {
  const clock = new FakeClock();
  const { url, api, context } = await serve({ clock }, { KEEP_DAYS: '7' });
  const { code, players } = await startTable(url, 'deep-sea', 2);
  await playUntil(players, ({ winners }) => winners);
  for (const player of players) player.close();
  await expect.poll(() => context.rooms.peek(code).inUse).toBe(false);
  for (const [days, kept] of [
    [6, true],
    [6, true],
    [8, false],
  ]) {
    await clock.advance(10 * 60_000);
    await clock.jump(days * DAY);
    expect((await api.record(code, 1)).ok).toBe(kept);
  }
});
