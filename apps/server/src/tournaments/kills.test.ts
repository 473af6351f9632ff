import { setTimeout as sleep } from 'node:timers/promises';
import { TournamentApi } from '@tableside/client';
import { quickRandom, range, sum } from '@tableside/rules';
import { describe, expect, test } from 'vitest';
import { SqliteStore } from '../store/sqlite/sqlite-store.ts';
import { spawnServer } from '../testing/daemon.ts';
import { findProgram } from '../testing/programs.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { startPostgres, startRedis } from '../testing/services.ts';
import { must } from '../testing/table.ts';
import { connectToTournament, openTournament, playTournament } from '../testing/tournament.ts';

const [initdb, redis] = [findProgram('postgres'), findProgram('redis')];
const ADMIN = { ADMIN_KEY: 'key' };

const SETUPS = {
  'one server': async () => [await spawnServer(ADMIN)],
  async 'two servers'() {
    const env = {
      ...ADMIN,
      DATABASE_URL: (await startPostgres(initdb)).url,
      REDIS_URL: (await startRedis(redis)).url,
    };
    return [await spawnServer(env), await spawnServer(env)];
  },
};

describe.each(['one server', ...(initdb && redis ? ['two servers'] : [])])('on %s', (setup) => {
  test('28 entrants play five rounds through kills and a withdrawal, and no two meet twice', async () => {
    const servers = await SETUPS[setup]();
    const random = quickRandom(1);
    const cup = await openTournament(servers[0].url, 28, { rounds: 5 });
    const playing = cup.tokens.map((token, index) =>
      playTournament(connectToTournament(servers[index % servers.length].url, cup.code, token), 5),
    );
    const wall = connectToTournament(servers.at(-1).url, cup.code);
    const leaver = await cup.idOf(0);

    for (const round of [1, 2, 3, 4, 5]) {
      // Every server is asked at once, and one is killed: early on while it seats, and later while the tables play.
      const start = () =>
        Promise.all(servers.map(({ url }) => new TournamentApi(url).startRound(cup.code, cup.token, round)));
      const starting = start();
      await sleep(round <= 3 ? 5 + random.below(30) : 300);
      await servers[0].stop();
      await Promise.all([starting, servers[0].start()]);
      await expect.poll(async () => (await start()).every(({ ok }) => ok)).toBe(true);
      await wall.until(({ tables }) => tables[round - 1]?.every(({ status }) => status === 'finished'));
      if (round === 3) must(await cup.send({ type: 'withdraw', entrant: leaver }));
    }

    const rooms = await Promise.all(playing);
    const { standings, tables, status } = await cup.read();
    const pairs = tables
      .flat()
      .flatMap(({ players }) =>
        players.flatMap((a) => players.filter((b) => a && b && a < b).map((b) => a + b)),
      );
    expect([status, new Set(pairs).size, rooms.map(({ length }) => length)]).toEqual([
      'finished',
      pairs.length,
      [3, ...range(27).map(() => 5)],
    ]);
    for (const round of range(3))
      expect(sum(standings.map(({ results }) => results[round].points))).toBeCloseTo(14);
    for (const { points, results } of standings)
      expect(points).toBeCloseTo(sum(results.map((result) => result?.points ?? 0)));
    expect(standings.find(({ entrant }) => entrant === leaver)).toMatchObject({
      withdrawn: true,
      results: { 3: null, 4: null },
    });
    const stored = await (
      await fetch(`${servers[0].url}/api/admin/rooms`, { headers: { authorization: 'Bearer key' } })
    ).json();
    expect(stored.rooms.map(({ code }) => code)).toEqual(
      [cup.code, ...tables.flat().map(({ room }) => room)].sort(),
    );
  });
});

test('whichever write of a seating is the last before a kill, the next server makes each table once', async () => {
  let seated = false;
  for (let writes = 1; !seated; writes++) {
    const folder = scratchFolder();
    const store = new SqliteStore(folder);
    const first = await serve({ store }, { DATA_DIR: folder });
    const cup = await openTournament(first.url, 9);
    const append = store.append.bind(store);
    let left = writes;
    store.append = async (appends) => {
      const written = await append(appends.slice(0, Math.max(0, left)));
      if ((left -= appends.length) < 0) throw new Error('Killed');
      return written;
    };
    seated = (await cup.start(1)).ok;
    await first.close();

    const { api, context } = await serve({}, { DATA_DIR: folder, PORT: String(first.port) });
    const { tables } = await cup.read();
    expect(
      tables.map(({ length }) => length),
      `after ${writes} writes`,
    ).toEqual([3]);
    expect(await context.services.store.list('', 100)).toHaveLength(4);
    for (const { room } of tables[0])
      expect(must(await api.room(room))).toMatchObject({ status: 'playing', history: [] });
  }
});
