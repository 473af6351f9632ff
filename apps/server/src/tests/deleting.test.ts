import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, test, vi } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { serve } from '../testing/serve.ts';
import { must, openRoom, playUntil, startTable } from '../testing/table.ts';
import { openTournament } from '../testing/tournament.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const storedOn = async ({ context }) => (await context.services.store.list('', 100)).map(({ code }) => code);

/** What is left after a server with KEEP_DAYS=7 has run for two minutes, this many days from now. */
async function leftAfter(days, { folder }) {
  const clock = new FakeClock(Date.now() + days * DAY);
  const server = await serve({ clock }, { DATA_DIR: folder, KEEP_DAYS: '7' });
  await clock.advance(2 * MINUTE);
  const left = await storedOn(server);
  await server.close();
  return left;
}

function damage({ folder }, code, position) {
  const db = new Database(join(folder, 'tableside.db'));
  db.exec(`UPDATE entries SET body = 'x' WHERE code = '${code}' AND position = ${position}`);
  db.exec(`UPDATE rooms SET checkpoint = NULL WHERE code = '${code}'`);
  db.close();
}

describe('age', () => {
  test('gives a room in its second match the long allowance, and a finished one KEEP_DAYS', async () => {
    const server = await serve();
    const [playing, over] = [
      await startTable(server.url, 'deep-sea', 2),
      await startTable(server.url, 'deep-sea', 2),
    ];
    for (const { players } of [playing, over]) await playUntil(players, ({ winners }) => winners);
    must(await playing.players[0].send({ type: 'start' }));
    await server.close();
    expect([await leftAfter(8, server), await leftAfter(91, server)]).toEqual([[playing.code], []]);
  });

  test('leaves a tournament that is not over, with the tables of all its rounds', async () => {
    const server = await serve();
    const cup = await openTournament(server.url, 4);
    must(await cup.start(1));
    await cup.play();
    await cup.read();
    const all = await storedOn(server);
    await server.close();
    expect([all.length, await leftAfter(8, server), await leftAfter(91, server)]).toEqual([2, all, []]);
  });

  test('does not believe at once a date that has leapt ahead', async () => {
    const clock = new FakeClock();
    const server = await serve({ clock });
    const { code } = must(await server.context.rooms.create({ game: 'dots', name: 'Ana' }));
    const sweep = async (times) => {
      for (let hour = 0; hour < times; hour++) await clock.jump(HOUR);
      return storedOn(server);
    };
    clock.steppedMs = 365 * DAY;
    expect(await sweep(20)).toEqual([code]);
    expect(await sweep(6)).toEqual([]);
  });

  test('counts the time for which a laptop has slept', async () => {
    const clock = new FakeClock();
    const server = await serve({ clock });
    must(await server.context.rooms.create({ game: 'dots', name: 'Ana' }));
    clock.suspendedMs = 2 * DAY;
    await clock.jump(HOUR);
    expect(await storedOn(server)).toEqual([]);
  });
});

describe('damage', () => {
  async function damagedCup(damageIt, samePort = false) {
    const first = await serve({}, { ADMIN_KEY: 'key' });
    const [other, cup] = [await openRoom(first.url), await openTournament(first.url, 8)];
    must(await cup.start(1));
    const [{ room: table }] = (await cup.read()).tables[0];
    await first.close();
    damageIt(first, cup.code, table);
    const clock = new FakeClock(Date.now());
    const server = await serve(
      { clock },
      { ADMIN_KEY: 'key', DATA_DIR: first.folder, PORT: samePort ? String(first.port) : '0' },
    );
    return { server, clock, other, cup, table };
  }

  test.each([
    ['its first entry', (server, code) => damage(server, code, 0)],
    ['a later entry', (server, code) => damage(server, code, 3)],
    ["a table's first entry", (server, _, table) => damage(server, table, 0)],
    ["a table's later entry", (server, _, table) => damage(server, table, 1)],
  ])('to %s does not keep any of a tournament from being deleted', async (_, damageIt) => {
    const { server, other, cup } = await damagedCup(damageIt);
    must(await server.api.deleteRoom('key', cup.code));
    expect(await storedOn(server)).toEqual([other.code]);
  });

  test('to a table is logged once, and the table is seldom read again', async () => {
    const { server, clock, cup, table } = await damagedCup((first, _, room) => damage(first, room, 1), true);
    const loads = vi.spyOn(server.context.services.store, 'checkpoint');
    await cup.read();
    await clock.advance(2 * MINUTE);
    expect(server.logged.filter((line) => line.includes('could not be loaded'))).toHaveLength(1);
    expect(loads.mock.calls.filter(([code]) => code === table).length).toBeLessThan(10);
    must(await cup.send({ type: 'finish-table', table }));
    expect((await cup.read()).tables[0][0].status).toBe('void');
  });
});
