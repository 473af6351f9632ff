import { bots, games } from '@tableside/games';
import { findGame, replay } from '@tableside/rules';
import { expect, test } from 'vitest';
import { serve } from '../testing/serve.ts';
import { connect, must, playOne, playUntil, seatTable, startTable } from '../testing/table.ts';
import * as z from 'zod';

const deepSea = findGame(games, 'deep-sea');
const dotsV1 = findGame(games, 'dots', 1);

/** Stops a server, and starts one with other rules on the same data. */
async function upgrade(server, catalogue, services = {}) {
  await server.close();
  return serve({ catalogue, ...services }, { DATA_DIR: server.folder });
}

test('a room that seated six opens beside newer rules that seat five, and says why it cannot start', async () => {
  const old = await serve();
  const { code, tokens, players } = await seatTable(old.url, 'deep-sea', 6);
  must(await players[0].send({ type: 'configure', turnSeconds: 30 }));
  for (const type of ['stand', 'sit']) must(await players[5].send({ type }));

  const { url } = await upgrade(old, [{ ...deepSea, version: 2, seats: { min: 2, max: 5 } }, deepSea]);
  const host = await connect(url, code, tokens[0]);
  expect(host.snapshot.room.seats).toHaveLength(6);
  expect((await host.send({ type: 'start' })).error.message).toContain('now seats 5');
  must(await host.send({ type: 'remove', member: host.snapshot.room.seats[5].member }));
  must(await host.send({ type: 'start' }));
});

test('a room made before an option existed starts with its default, and its record replays', async () => {
  const old = await serve();
  const { code, tokens } = await seatTable(old.url, 'deep-sea', 2);
  const newer = {
    ...deepSea,
    version: 2,
    options: z.strictObject({ air: z.int().default(7) }),
    setup: (seats, { air }, random) => ({ ...deepSea.setup(seats, {}, random), air }),
  };
  const { url, api } = await upgrade(old, [newer, deepSea]);
  const players = await Promise.all(tokens.map((token) => connect(url, code, token)));
  must(await players[0].send({ type: 'start' }));
  await Promise.all(players.map((player) => player.sync()));
  expect(players[0].snapshot).toMatchObject({ view: { air: 7 }, room: { options: { air: 7 } } });
  await playUntil(players, ({ winners }) => winners);
  expect(replay(must(await api.record(code, 1)), [newer]).ok).toBe(true);
});

test('a match goes on under its own version, which its bots and its players are told, and the next is new', async () => {
  const old = await serve({ catalogue: [dotsV1] });
  const { code, tokens, players } = await startTable(old.url, 'dots', 4, { rules: 'hunt', games: 1 });
  for (const player of players.slice(1)) must(await player.send({ type: 'stand' }));

  const told = new Set();
  const strong = (view, seat, random, { rulesVersion }) => (
    told.add(rulesVersion),
    bots.dots.strong(view, seat, random)
  );
  const { url, api } = await upgrade(old, games, { bots: { dots: { ...bots.dots, strong } } });
  const host = await connect(url, code, tokens[0]);
  expect(host.snapshot.room.match.rulesVersion).toBe(1);
  while (!(await host.until(({ view, winners }) => winners || view.turn === 0)).winners)
    await playOne([host]);
  expect([...told]).toEqual([1]);
  const record = must(await api.record(code, 1));
  expect([record.rulesVersion, replay(record, games).ok]).toEqual([1, true]);
  must(await host.send({ type: 'start' }));
  expect((await host.until(({ room }) => room.match.number === 2)).room.match.rulesVersion).toBe(2);
});
