import { join } from 'node:path';
import { quickRandom, range } from '@tableside/rules';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { later, scratchFolder } from '../testing/scratch.ts';
import { WINDOW } from './sqlite-log.ts';
import { SqliteStore } from './sqlite.ts';

const countIn = (db, table) => db.prepare(`SELECT count(*) FROM ${table}`).raw().all()[0][0];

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
    if (round === 500) await store.sweep({ unplayed: 0, played: 0 });
    expect(await store.append(batch)).not.toContain(false);
    for (const { code, body } of batch) logs.get(code).push(body);
    const code = random.pick(codes);
    const [from, taken] = [random.below(logs.get(code).length + 1), logs.get(code).length - 1];
    expect(await store.read(code, from)).toEqual(logs.get(code).slice(from));
    if (taken >= 0) expect(await store.append([{ ...next(code), position: taken }])).toEqual([false]);
  }

  for (const [code, bodies] of logs) expect(await store.read(code, 0)).toEqual(bodies);
  expect(countIn(other, 'entries')).toBeGreaterThan(3 * WINDOW);
  expect(countIn(other, 'recent')).toBeLessThan(1.1 * WINDOW);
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
    const before = countIn(other, 'recent');
    expect(await append(2)).toEqual([true, true]);
    expect(countIn(other, 'recent')).toBe(before + 2);
  }
});

test('rooms that start together are filed a few at a time, so that no commit is long', async () => {
  const { store, other } = openTwice();
  const rooms = range(200);
  const filed = [0];
  for (const position of range(Math.ceil((2.2 * WINDOW) / rooms.length))) {
    await store.append(rooms.map((room) => ({ code: `R${room}`, position, at: 1, body: '' })));
    filed.push(countIn(other, 'entries'));
  }
  expect(filed.at(-1)).toBeGreaterThan(WINDOW);
  expect(Math.max(...filed.slice(1).map((count, commit) => count - filed[commit]))).toBeLessThan(WINDOW / 50);
});
