import { join } from 'node:path';
import { quickRandom, range } from '@tableside/rules';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { later, scratchFolder } from '../testing/scratch.ts';
import { WINDOW } from './sqlite-log.ts';
import { SqliteStore } from './sqlite.ts';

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
  const count = (table) => other.prepare(`SELECT count(*) FROM ${table}`).raw().get()[0];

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
  expect(count('entries')).toBeGreaterThan(3 * WINDOW);
  expect(count('recent')).toBeLessThan(1.1 * WINDOW);
});
