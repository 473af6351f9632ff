import { join } from 'node:path';
import { quickRandom, range } from '@tableside/rules';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { later, scratchFolder } from '../testing/scratch.ts';
import { WINDOW } from './sqlite-log.ts';
import { SqliteStore } from './sqlite.ts';

const ask = (db, sql) => db.prepare(sql).raw().all()[0][0];
const countIn = (db, table) => ask(db, `SELECT count(*) FROM ${table}`);
const filedIn = (db) => ask(db, 'SELECT total(length - start) FROM runs');
const NEVER = { unplayed: 0, played: 0 };

function openTwice() {
  const folder = scratchFolder();
  const store = new SqliteStore(folder);
  later(() => store.close());
  return { store, other: new Database(join(folder, 'tableside.db')) };
}

test('logs stay whole while entries are filed, through failed commits, restarts and sweeps', async () => {
  const folder = scratchFolder();
  let store = new SqliteStore(folder);
  later(() => store.close());
  const random = quickRandom(1);
  const logs = new Map(range(200).map((room) => [`R${room}`, []]));
  const next = (code) => ({
    code,
    position: logs.get(code).length,
    at: 1,
    body: `${code}:${random.below(1e9)}`,
  });
  const codes = [...logs.keys()];
  const other = new Database(join(folder, 'tableside.db'));

  for (let round = 0; round < 1000; round++) {
    // Most rooms fall quiet along the way, so their last entries have to be filed without them.
    const batch = codes.filter((_, room) => (room < 140 || round < room * 3) && random.chance(0.9)).map(next);
    if (round % 97 === 0) {
      const spoiled = [...batch, { ...next('R59'), code: 'X', position: 0, stage: 'played', at: null }];
      await expect(store.append(spoiled)).rejects.toThrow('NOT NULL');
    }
    if (round % 301 === 300) {
      await store.close();
      store = new SqliteStore(folder);
    }
    if (round === 500) await store.sweep(NEVER);
    expect(await store.append(batch)).not.toContain(false);
    for (const { code, body } of batch) logs.get(code).push(body);
    const code = random.pick(codes);
    const [from, taken] = [random.below(logs.get(code).length + 1), logs.get(code).length - 1];
    const to = from + random.below(400);
    expect(await store.read(code, from, to)).toEqual(logs.get(code).slice(from, to));
    if (taken >= 0) expect(await store.append([{ ...next(code), position: taken }])).toEqual([false]);
  }

  for (const [code, bodies] of logs) expect(await store.read(code, 0)).toEqual(bodies);
  expect(filedIn(other)).toBeGreaterThan(3 * WINDOW);
  expect(countIn(other, 'entries') - filedIn(other)).toBeLessThanOrEqual(WINDOW);
});

test("quiet rooms on both sides of the window's edge are found after a restart", async () => {
  const folder = scratchFolder();
  const first = new SqliteStore(folder);
  const quiet = range(200).map((room) => `R${room}`);
  await first.append(quiet.map((code) => ({ code, position: 0, at: 1, body: code })));
  const loud = range(WINDOW - 20).map((position) => ({ code: 'LOUD', position, at: 1, body: '' }));
  while (loud.length > 0) await first.append(loud.splice(0, 500));
  await first.close();
  const filed = ask(
    new Database(join(folder, 'tableside.db')),
    "SELECT count(*) FROM runs WHERE code != 'LOUD'",
  );
  expect(filed).toBe(180);

  const second = new SqliteStore(folder);
  later(() => second.close());
  for (const code of quiet) expect(await second.read(code, 0)).toEqual([code]);
});

test.each([
  ['DELETE FROM entries WHERE position = 1', ['A0', '', 'A2', 'A3']],
  ['DELETE FROM entries WHERE position = 3', ['A0', 'A1', 'A2', '']],
  ["UPDATE entries SET code = 'B' WHERE position = 2", ['A0', 'A1', '', 'A3']],
  ['DELETE FROM runs WHERE start = 0', ['', '']],
])('after %s, a filed log shows where it is damaged', async (damage, bodies) => {
  const { store, other } = openTwice();
  for (const position of range(4)) {
    await store.append([{ code: 'A', position, at: 1, body: `A${position}` }]);
    if (position % 2) await store.sweep(NEVER);
  }
  other.exec(damage);
  expect(await store.read('A', 0)).toEqual(bodies);
});

test('an unfiled entry that is lost hides none of those after it', async () => {
  const folder = scratchFolder();
  const first = new SqliteStore(folder);
  await first.append(range(4).map((position) => ({ code: 'A', position, at: 1, body: `A${position}` })));
  await first.close();
  new Database(join(folder, 'tableside.db')).exec('DELETE FROM entries WHERE position = 1');
  const second = new SqliteStore(folder);
  later(() => second.close());
  expect(await second.read('A', 0)).toEqual(['A0', '', 'A2', 'A3']);
});

test("a sweep spares another room's entry that a damaged index points to", async () => {
  const { store, other } = openTwice();
  await store.append(
    ['KEPT', 'IDLE'].map((code) => ({
      code,
      position: 0,
      at: 1,
      body: code,
      stage: code === 'KEPT' ? 'kept' : 'played',
    })),
  );
  await store.sweep(NEVER);
  other.exec("UPDATE runs SET ids = '[1, 2]' WHERE code = 'IDLE'");
  expect(await store.sweep({ unplayed: 5, played: 5 })).toBe(1);
  expect(await store.read('KEPT', 0)).toEqual(['KEPT']);
});

test("a sweep leaves nothing of a room, and goes by the room's newest entry", async () => {
  const { store, other } = openTwice();
  const entry = (code, position, at) => ({
    code,
    position,
    at,
    body: code,
    stage: position ? undefined : 'played',
  });
  await store.append([entry('BUSY', 0, 1), entry('IDLE', 0, 1)]);
  await store.sweep(NEVER);
  await store.append([entry('BUSY', 1, 1), entry('BUSY', 2, 9), entry('IDLE', 1, 1)]);
  expect(await store.sweep({ unplayed: 5, played: 5 })).toBe(1);
  expect([countIn(other, 'entries'), filedIn(other)]).toEqual([3, 3]);
  expect(await store.append([entry('IDLE', 0, 9)])).toEqual([true]);
  expect([await store.read('IDLE', 0), await store.read('BUSY', 1)]).toEqual([['IDLE'], ['BUSY', 'BUSY']]);
});

test('what is written after a locked write is committed, whichever statement met the lock', async () => {
  const { store, other } = openTwice();
  let rooms = 0;
  const append = (count) =>
    store.append(range(count).map(() => ({ code: `R${rooms++}`, position: 0, at: 1, body: '' })));

  for (const write of [
    () => append(1),
    () => append(100),
    () => store.probe(),
    () => store.touch(['R0'], 1),
  ]) {
    other.exec('BEGIN IMMEDIATE');
    await expect(write()).rejects.toThrow('locked');
    other.exec('ROLLBACK');
    const before = countIn(other, 'entries');
    expect(await append(2)).toEqual([true, true]);
    expect(countIn(other, 'entries')).toBe(before + 2);
  }
});

test('rooms that start together are filed a few at a time, so that no commit is long', async () => {
  const { store, other } = openTwice();
  const rooms = range(200);
  const filed = [0];
  for (const position of range(Math.ceil((2.2 * WINDOW) / rooms.length))) {
    await store.append(rooms.map((room) => ({ code: `R${room}`, position, at: 1, body: '' })));
    filed.push(filedIn(other));
  }
  expect(filed.at(-1)).toBeGreaterThan(WINDOW);
  expect(Math.max(...filed.slice(1).map((count, commit) => count - filed[commit]))).toBeLessThan(WINDOW / 50);
});
