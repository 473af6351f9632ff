import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import pg from 'pg';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../testing/programs.ts';
import { later, scratchFolder } from '../testing/scratch.ts';
import { startPostgres } from '../testing/services.ts';
import { PostgresStore } from './postgres/postgres-store.ts';
import { SqliteStore } from './sqlite/sqlite-store.ts';
import { openThreadedStore } from './sqlite/threaded-store.ts';

const THREAD = new URL('../../../../dist/server/sqlite-thread.js', import.meta.url);
const initdb = findProgram('postgres');
const log = pino({ level: 'silent' });
const entry = (code, position, rest = {}) => ({
  code,
  position,
  at: 1000,
  body: `${code}${position}`,
  ...rest,
});

/** Each makes an empty database, and answers with ways to open it and to give it a newer schema. */
const BACKENDS = {
  async SQLite() {
    const folder = scratchFolder();
    const age = () => new Database(join(folder, 'tableside.db')).exec('PRAGMA user_version = 99');
    return { open: async () => new SqliteStore(folder), age };
  },
  async 'SQLite in threads'() {
    const folder = scratchFolder();
    const age = () => new Database(join(folder, 'tableside.db')).exec('PRAGMA user_version = 99');
    return { open: () => openThreadedStore(THREAD, folder), age };
  },
  async PostgreSQL() {
    const { url } = await startPostgres(initdb);
    async function age() {
      const pool = new pg.Pool({ connectionString: url });
      await pool.query('INSERT INTO schema_versions VALUES (99)');
      await pool.end();
    }
    return { open: () => PostgresStore.open(url, log), age };
  },
};

describe.each(['SQLite', 'SQLite in threads', ...(initdb ? ['PostgreSQL'] : [])])('%s', (backend) => {
  async function fresh() {
    const store = await (await BACKENDS[backend]()).open();
    later(() => store.close());
    return store;
  }

  test("exactly one append wins a position, and one room's conflict does not sink the others", async () => {
    const store = await fresh();
    expect(await store.append([entry('A', 0, { stage: 'unplayed' })])).toEqual([true]);
    const rival = { body: 'rival', stage: 'played', checkpoint: 'rival' };
    expect(await store.append([entry('A', 0, rival), entry('B', 0), entry('B', 0, rival)])).toEqual([
      false,
      true,
      false,
    ]);
    expect([await store.read('A', 0), await store.read('B', 0), await store.checkpoint('A')]).toEqual([
      ['A0'],
      ['B0'],
      undefined,
    ]);
  });

  test('it reads ranges in order, keeps any text, and keeps the latest checkpoint', async () => {
    const store = await fresh();
    const body = JSON.stringify("\u0000 ' \\ $1 👨‍👩‍👧 \ud800");
    for (const [position, rest] of [
      { stage: 'played', checkpoint: 'old' },
      { checkpoint: 'new' },
      { stage: 'kept', body },
    ].entries()) {
      await store.append([entry('A', position, rest)]);
    }
    expect([await store.read('A', 1), await store.read('A', 0, 2), await store.checkpoint('A')]).toEqual([
      ['A1', body],
      ['A0', 'A1'],
      'new',
    ]);
    expect(await store.lengths(['A', 'Z'])).toEqual(
      new Map([
        ['A', 3],
        ['Z', 0],
      ]),
    );
    await expect(store.probe()).resolves.toBeUndefined();
  });

  test('a room is idle once it has been neither open nor written to, and only then can age delete it', async () => {
    const store = await fresh();
    const stages = { OLD: 'unplayed', OPEN: 'unplayed', BUSY: 'unplayed', PLAYED: 'played' };
    await store.append(Object.entries(stages).map(([code, stage]) => entry(code, 0, { stage })));
    await store.append([entry('BUSY', 1, { at: 3000 })]);
    await store.touch(['OPEN'], 4000);
    await store.touch(['OPEN'], 1500);
    expect([await store.idle('unplayed', 2000), await store.idle('played', 500)]).toEqual([['OLD'], []]);
    for (const code of ['OLD', 'OPEN', 'BUSY']) expect(await store.delete(code, 2000)).toBe(code === 'OLD');
    expect(Object.fromEntries(await store.lengths(Object.keys(stages)))).toEqual({
      OLD: 0,
      OPEN: 1,
      BUSY: 2,
      PLAYED: 1,
    });
  });

  test('it knows which rooms play on by themselves', async () => {
    const store = await fresh();
    await store.append(['A', 'B', 'C'].map((code) => entry(code, 0, { stage: 'played' })));
    await store.append(['A', 'B'].map((code) => entry(code, 1, { playsOn: true })));
    await store.append([entry('A', 2), entry('B', 2, { playsOn: false })]);
    expect(await store.playingOn()).toEqual(['A']);
  });

  test('it lists rooms a page at a time, and deletes one whole', async () => {
    const store = await fresh();
    await store.append(['C', 'A', 'B'].map((code) => entry(code, 0, { stage: 'played', checkpoint: code })));
    await store.append([entry('B', 1, { at: 3000 })]);
    expect(await store.list('A', 1)).toEqual([{ code: 'B', stage: 'played', entries: 2, activeAt: 3000 }]);
    expect([await store.delete('B'), await store.delete('B')]).toEqual([true, false]);
    expect([await store.read('B', 0), await store.checkpoint('B')]).toEqual([[], undefined]);
    expect(await store.usage()).toMatchObject({ rooms: 2, bytes: expect.toSatisfy((bytes) => bytes > 4096) });
  });

  test('it deletes many long rooms together, and no other', async () => {
    const store = await fresh();
    const codes = ['A', 'B', 'C'];
    await store.append(codes.map((code) => entry(code, 0, { stage: 'played' })));
    const moves = Array.from({ length: 1200 }, (_, index) => codes.map((code) => entry(code, index + 1)));
    await store.append(moves.flat());
    const kept = (await store.lengths(['B'])).get('B');
    expect((await store.deleteAll(['A', 'C', 'NONE'])).sort()).toEqual(['A', 'C']);
    expect([...(await store.lengths(codes)).values()]).toEqual([0, kept, 0]);
    expect((await store.list('', 9)).map(({ code }) => code)).toEqual(['B']);
  });

  test('it opens again with its data, and refuses a newer schema', async () => {
    const { open, age } = await BACKENDS[backend]();
    const first = await open();
    await first.append([entry('A', 0)]);
    await first.close();
    const second = await open();
    expect(await second.read('A', 0)).toEqual(['A0']);
    await second.close();
    await age();
    await expect(open()).rejects.toThrow('newer Tableside');
  });
});

test('a database from a newer version is left untouched', () => {
  const folder = scratchFolder();
  const file = join(folder, 'tableside.db');
  new Database(file).exec('CREATE TABLE future (x); PRAGMA user_version = 99');
  const before = readFileSync(file);
  expect(() => new SqliteStore(folder)).toThrow('has not been touched');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('while a commit to SQLite waits, the event loop runs and reads are answered', async () => {
  const folder = scratchFolder();
  const store = await openThreadedStore(THREAD, folder);
  later(() => store.close());
  await store.append([entry('A', 0)]);
  const other = new Database(join(folder, 'tableside.db'));
  other.exec('BEGIN IMMEDIATE');
  // Ten in a row, since each waits for the lock only briefly.
  const commits = Promise.allSettled(Array.from({ length: 10 }, () => store.append([entry('A', 1)])));
  expect(await store.read('A', 0)).toEqual(['A0']);
  other.exec('ROLLBACK');
  expect(await commits).toContainEqual({ status: 'fulfilled', value: [true] });
});

test('SQLite’s threads end without taking the process with them, though reads keep coming', async () => {
  const folder = scratchFolder();
  for (let position = 0; position < 10; position++) {
    const store = await openThreadedStore(THREAD, folder);
    expect(await store.append([entry('A', position)])).toEqual([true]);
    const closed = store.close();
    for (let late = 0; late < 2000; late++) store.read('A', 0).catch(() => {});
    await closed;
  }
});

test.skipIf(!initdb)('servers that start together migrate PostgreSQL once', async () => {
  const { open } = await BACKENDS.PostgreSQL();
  const stores = await Promise.all([open(), open(), open(), open()]);
  for (const store of stores) later(() => store.close());
  const written = await Promise.all(stores.map((store) => store.append([entry('A', 0)])));
  expect((await Promise.all(written.flat())).filter(Boolean)).toHaveLength(1);
});

test.skipIf(!initdb)(
  "somebody's uncommitted insert holds up only its own room, and leaves nothing waiting",
  async () => {
    const { url } = await startPostgres(initdb);
    const store = await PostgresStore.open(url, log);
    const other = new pg.Pool({ connectionString: url, max: 1 });
    later(() => Promise.all([other.end(), store.close()]));
    await store.append(['A', 'B'].map((code) => entry(code, 0, { stage: 'played' })));
    await other.query("BEGIN; INSERT INTO entries VALUES ('A', 1, 1, '')");
    const [locked, free] = await store.append([entry('A', 1), entry('B', 1)]);
    const refusal = expect(locked).rejects.toThrow('lock timeout');
    expect(await Promise.race([free, refusal])).toBe(true);
    await refusal;
    expect((await other.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount).toBe(0);
    await other.query('ROLLBACK');
    expect(await Promise.all(await store.append([entry('A', 1)]))).toEqual([true]);
  },
);

test.skipIf(!initdb)('a room is deleted while a vacuum holds its tables, and others go on', async () => {
  const { url } = await startPostgres(initdb);
  const store = await PostgresStore.open(url, log);
  const vacuum = new pg.Client({ connectionString: url });
  await vacuum.connect();
  later(() => Promise.all([vacuum.on('error', () => {}).end(), store.close()]));
  await store.append(['A', 'B'].map((code) => entry(code, 0, { stage: 'played' })));
  await vacuum.query(
    "INSERT INTO entries SELECT 'C', n, 1, repeat('x', 500) FROM generate_series(0, 20000) AS n",
  );
  await vacuum.query('SET vacuum_cost_delay = 100; SET vacuum_cost_limit = 1');
  vacuum.query('VACUUM entries').catch(() => {});
  const watcher = new pg.Pool({ connectionString: url, max: 1 });
  later(() => watcher.end());
  const vacuums = async () => (await watcher.query('SELECT FROM pg_stat_progress_vacuum')).rowCount;
  await expect.poll(vacuums).toBe(1);
  expect(await Promise.all([store.delete('A'), store.append([entry('B', 1)])])).toEqual([true, [true]]);
  expect(await vacuums()).toBe(1);
});

test.skipIf(!initdb)('an append that meets a deletion under way leaves nothing behind', async () => {
  const { url } = await startPostgres(initdb);
  const store = await PostgresStore.open(url, log);
  const other = new pg.Pool({ connectionString: url, max: 1 });
  later(() => Promise.all([other.end(), store.close()]));
  await store.append([entry('A', 0, { stage: 'played' })]);
  await other.query('BEGIN; DELETE FROM rooms; DELETE FROM entries');
  const [late] = await store.append([entry('A', 1)]);
  await other.query('COMMIT');
  expect([await late, await store.read('A', 0)]).toEqual([false, []]);
});

test.skipIf(!initdb)('a migration waits for as long as it has to', async () => {
  const { url } = await startPostgres(initdb);
  const other = new pg.Pool({ connectionString: url, max: 1 });
  later(() => other.end());
  await other.query('BEGIN; SELECT pg_advisory_xact_lock(502558)');
  const opening = PostgresStore.open(url, log);
  await other.query('SELECT pg_sleep(4.5)');
  expect((await other.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount).toBe(1);
  await other.query('COMMIT');
  await (await opening).close();
});
