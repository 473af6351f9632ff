import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '@tableside/rules';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { later, scratchFolder } from '../../testing/scratch.ts';
import { SqliteStore } from './sqlite-store.ts';

const countIn = (db, table) => db.prepare(`SELECT count(*) FROM ${table}`).raw().all()[0][0];

function openTwice() {
  const folder = scratchFolder();
  const store = new SqliteStore(folder);
  later(() => store.close());
  return { folder, store, other: new Database(join(folder, 'tableside.db')) };
}

test.each([
  ['DELETE FROM entries WHERE position = 1', ['A0', '', '']],
  ['DELETE FROM entries WHERE position = 0', ['', '', '']],
  ["UPDATE entries SET code = 'B' WHERE position = 2", ['A0', 'A1', '']],
])('after %s, a log shows where it is damaged', async (damage, bodies) => {
  const { store, other } = openTwice();
  await store.append(range(4).map((position) => ({ code: 'A', position, at: 1, body: `A${position}` })));
  other.exec(damage);
  expect(await store.read('A', 0)).toEqual(bodies);
});

test('a commit that fails leaves none of its entries', async () => {
  const { store } = openTwice();
  const good = { code: 'A', position: 0, at: 1, body: 'A0' };
  await expect(store.append([good, { ...good, code: 'B', at: null }])).rejects.toThrow('NOT NULL');
  expect(await store.read('A', 0)).toEqual([]);
  expect(await store.append([good])).toEqual([true]);
});

test("deleting by age leaves nothing of a room, and goes by the room's newest entry", async () => {
  const { store, other } = openTwice();
  const entry = (code, position, at) => ({
    code,
    position,
    at,
    body: code,
    stage: position ? undefined : 'played',
  });
  await store.append([entry('BUSY', 0, 1), entry('IDLE', 0, 1)]);
  await store.append([entry('BUSY', 1, 1), entry('BUSY', 2, 9), entry('IDLE', 1, 1)]);
  expect([await store.delete('BUSY', 5), await store.delete('IDLE', 5)]).toEqual([false, true]);
  expect(countIn(other, 'entries')).toBe(3);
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

test('a room that is deleted while a backup is reading is overwritten once the backup ends', async () => {
  const { folder, store, other: backup } = openTwice();
  const isOnDisk = () =>
    ['tableside.db', 'tableside.db-wal'].some((file) =>
      readFileSync(join(folder, file)).includes('a confidence'),
    );
  await store.append([{ code: 'A', position: 0, at: 1, body: 'a confidence', stage: 'played' }]);
  backup.exec('BEGIN; SELECT count(*) FROM entries');
  expect([await store.delete('A'), isOnDisk()]).toEqual([true, true]);
  expect(await store.append([{ code: 'B', position: 0, at: 1, body: 'B0' }])).toEqual([true]);
  backup.exec('COMMIT');
  await expect.poll(isOnDisk).toBe(false);
});

test('other rooms write while a long one is being deleted', async () => {
  const { store } = openTwice();
  const entry = (code, position) => ({ code, position, at: 1, body: 'move', stage: 'played' });
  await store.append(Array.from({ length: 5000 }, (_, position) => entry('LONG', position)));
  const deleting = store.delete('LONG');
  await store.append([entry('OTHER', 0)]);
  expect((await store.lengths(['LONG'])).get('LONG')).toBe(5000);
  expect([await deleting, await store.read('LONG', 0), await store.read('OTHER', 0)]).toEqual([
    true,
    [],
    ['move'],
  ]);
});
