// What a move costs PostgreSQL, Redis and each of three servers. It reads /proc, so it needs Linux.
import { readdirSync, readFileSync } from 'node:fs';
import { at, range, sum } from '@tableside/rules';
import { cleanUp, findProgram, startPostgres, startRedis } from '@tableside/server/testing';
import pg from 'pg';
import { createClient } from 'redis';
import { openMany, pace, saturate } from './load.ts';
import { Subject } from './subject.ts';
import { Room, system } from './systems/tableside.ts';

const MICROS_PER_TICK = 10_000;
const PACED_SECONDS = 10;

/** Of a process and its living children. */
function cpuMicrosOf(pid: number | undefined): number {
  const ticks = readdirSync('/proc').map((name) => {
    try {
      const fields = readFileSync(`/proc/${name}/stat`, 'utf8').split(') ')[1]?.split(' ').map(Number) ?? [];
      return Number(name) === pid || fields[1] === pid ? at(fields, 11) + at(fields, 12) : 0;
    } catch {
      return 0; // Not a process, or one that has just ended.
    }
  });
  return sum(ticks) * MICROS_PER_TICK;
}

const POSTGRES_COUNTERS = `
  SELECT pg_snapshot_xmax(pg_current_snapshot())::text::float8 AS "PostgreSQL transactions",
    (pg_current_wal_lsn() - '0/0')::float8 AS "PostgreSQL WAL bytes",
    pg_total_relation_size('entries')::float8 AS "PostgreSQL stored bytes"`;

export type PerMove = Record<string, number>;

/** Two of the servers hold 100 rooms each, as nginx would share them out. The third holds none. */
export async function measureCluster(): Promise<Record<string, PerMove>> {
  const [initdb, redisServer] = [findProgram('postgres'), findProgram('redis')];
  if (!initdb || !redisServer) return {};
  const [postgres, redis] = [await startPostgres(initdb), await startRedis(redisServer)];
  const env = { ...system.server.env, DATABASE_URL: postgres.url, REDIS_URL: redis.url };
  const servers = range(3).map(() => new Subject({ ...system.server, env }));
  const db = new pg.Pool({ connectionString: postgres.url });
  const cache = await createClient({ url: redis.url }).connect();

  async function counters(): Promise<PerMove> {
    const stats = await cache.info('stats');
    const stat = (name: string): number => Number(new RegExp(`${name}:(\\d+)`).exec(stats)?.[1]);
    const cpu = await Promise.all(servers.map(async (server) => (await server.read()).cpuMicros));
    return {
      'CPU µs, the servers that hold the rooms': at(cpu, 0) + at(cpu, 1),
      'CPU µs, the server that holds none': at(cpu, 2),
      'PostgreSQL CPU µs': cpuMicrosOf(postgres.child?.pid),
      ...(await db.query<PerMove>(POSTGRES_COUNTERS)).rows[0],
      'Redis CPU µs': cpuMicrosOf(redis.child?.pid),
      'Redis commands': stat('total_commands_processed'),
      'Redis bytes in and out': stat('total_net_input_bytes') + stat('total_net_output_bytes'),
    };
  }

  async function perMove(play: () => Promise<number>): Promise<PerMove> {
    const before = await counters();
    const moves = await play();
    const after = Object.entries(await counters());
    return Object.fromEntries(after.map(([name, value]) => [name, (value - (before[name] ?? 0)) / moves]));
  }

  try {
    for (const server of servers) await server.start();
    let opened = 0;
    const tables = await openMany(200, () => Room.open(at(servers, opened++ % 2).url));
    await saturate(tables, 100);
    const saturated = await perMove(() => saturate(tables, 300));
    const paced = await perMove(async () => {
      let moves = 0;
      for (let second = 0; second < PACED_SECONDS; second++) moves += (await pace(tables, 500)).length;
      return moves;
    });
    for (const table of tables) table.close();
    return { Saturated: saturated, 'At 500 moves a second': paced };
  } finally {
    for (const server of servers) await server.dispose();
    await Promise.all([db.end(), cache.close()]);
    await cleanUp();
  }
}
