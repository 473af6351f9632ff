// A tournament does nothing while nothing happens, and still notices all that does.
import { io } from 'socket.io-client';
import { expect, test, vi } from 'vitest';
import { later } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { SkippingClock } from '../testing/skipping-clock.ts';
import { must } from '../testing/table.ts';
import { connectToTournament, openTournament } from '../testing/tournament.ts';

async function abandoned() {
  const clock = new SkippingClock();
  const server = await serve({ clock });
  const cup = await openTournament(server.url, 4);
  must(await cup.start(1));
  const watcher = connectToTournament(server.url, cup.code, undefined, true);
  await expect.poll(() => watcher.waits).toMatchObject([{ slow: false }]);
  return { clock, cup, watcher, ...server.context };
}

test('a table where nobody moves is marked as slow, and then left alone until it plays on', async () => {
  const { clock, cup, watcher, rooms } = await abandoned();
  await clock.skip(21_000);
  await expect.poll(() => watcher.waits).toMatchObject([{ slow: true }]);

  const visits = vi.spyOn(rooms.peek(watcher.waits[0].room), 'follow');
  // Longer than an idle room stays in memory.
  await clock.skip(7 * 60_000);
  expect(visits).not.toHaveBeenCalled();

  await cup.play();
  await expect.poll(() => watcher.tournament.tables[0][0].status).toBe('finished');
});

test('a table that is deleted is noticed, though nobody asks', async () => {
  const { clock, watcher, rooms } = await abandoned();
  await clock.skip(22_000);
  must(await rooms.delete(watcher.waits[0].room));
  await expect.poll(() => watcher.tournament.tables[0][0].status, { timeout: 5000 }).toBe('void');
});

test('a tournament that nobody has open leaves memory, and so do its tables', async () => {
  const { clock, watcher, rooms, tournaments } = await abandoned();
  watcher.close();
  await clock.skip(13 * 60_000);
  expect([tournaments.size, rooms.size]).toEqual([0, 0]);
});

test('a long answer is compressed', async () => {
  const { url } = await serve();
  const cup = await openTournament(url, 32);
  const { headers } = await fetch(`${url}/api/tournaments/${cup.code}`);
  expect(headers.get('content-encoding')).toBe('gzip');
});

test('a socket sends a long tournament compressed, but only to a client that asks for that', async () => {
  const { url } = await serve();
  const cup = await openTournament(url, 128);
  must(await cup.start(1));
  const { standings, ...whole } = await cup.read();
  const firstUpdate = (auth) =>
    new Promise((resolve) => {
      const socket = io(`${url}/tournament`, { query: { room: cup.code }, auth, forceNew: true });
      later(() => socket.close());
      socket.once('update', resolve);
    });
  const [plain, packed] = await Promise.all([firstUpdate({}), firstUpdate({ gzip: true })]);
  expect([plain.tournament, standings.length]).toEqual([whole, 128]);
  expect(JSON.stringify(packed).length).toBeLessThan(JSON.stringify(plain).length / 3);

  const client = connectToTournament(url, cup.code, cup.tokens[0]);
  expect((await client.until()).tables).toEqual(whole.tables);
  await client.until(({ entrants }) => entrants[0].connected);
});
