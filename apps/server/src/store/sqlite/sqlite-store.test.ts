import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '@tableside/rules';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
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

describe('deleting a long room', () => {
  const entry = (code, position) => ({ code, position, at: 1, body: 'a confidence', stage: 'played' });
  const long = Array.from({ length: 5000 }, (_, position) => entry('LONG', position));

  test('hides it at once, keeps its code from a new room, and lets other rooms write meanwhile', async () => {
    const { store, other } = openTwice();
    await store.append(long);
    const deleting = store.delete('LONG');
    expect(await store.append([entry('OTHER', 0), entry('LONG', 0)])).toEqual([true, false]);
    expect([await store.read('LONG', 4000), (await store.lengths(['LONG'])).get('LONG')]).toEqual([[], 0]);
    expect(countIn(other, 'entries')).toBeGreaterThan(1000);
    expect([await deleting, countIn(other, 'entries')]).toEqual([true, 1]);
  });

  test('is finished by the next server, if this one is stopped on the way', async () => {
    const folder = scratchFolder();
    const first = new SqliteStore(folder);
    await first.append(long);
    const deleting = first.delete('LONG');
    await Promise.all([first.close(), deleting]);
    const isOnDisk = () => readFileSync(join(folder, 'tableside.db')).includes('a confidence');
    expect(isOnDisk()).toBe(true);
    const second = new SqliteStore(folder);
    later(() => second.close());
    expect([await second.read('LONG', 4000), await second.list('', 1)]).toEqual([[], []]);
    await expect.poll(isOnDisk).toBe(false);
  });
});
