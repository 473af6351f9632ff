import { games } from '@tableside/games';
import { range, replay } from '@tableside/rules';
import { expect, test, vi } from 'vitest';
import { serve } from '../../testing/serve.ts';
import { autoplay, must, seatTable } from '../../testing/table.ts';

test('a long log is read in pages with other work between them, and its record is worked out once', async () => {
  const server = await serve();
  const {
    code,
    players: [host],
  } = await seatTable(server.url, 'dots', 1);
  for (const type of ['add-bot', 'add-bot', 'add-bot', 'start']) must(await host.send({ type }));
  autoplay(host);
  await host.until(({ winners }) => winners);
  host.close();
  await server.close();

  const { api, context } = await server.again();
  const { store } = context.services;
  const real = store.read.bind(store);
  let waiting = false;
  const starved = [];
  vi.spyOn(store, 'read').mockImplementation((...stretch) => {
    // The first entries are read by themselves, to tell a room from a tournament.
    if (stretch[2] === 2) return real(...stretch);
    starved.push(waiting);
    waiting = true;
    setImmediate(() => (waiting = false));
    return real(...stretch);
  });
  must(await api.room(code));
  const pages = starved.length;
  const records = await Promise.all(range(4).map(async () => must(await api.record(code, 1))));
  records.push(must(await api.record(code, 1)));
  expect([pages > 2, starved.length, starved.includes(true)]).toEqual([true, 2 * pages, false]);
  expect(records.map((record) => replay(record, games).ok)).toEqual(Array(5).fill(true));
});
