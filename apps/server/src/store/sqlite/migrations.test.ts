import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { BIN } from '../../testing/daemon.ts';
import { refused } from '../../testing/raw.ts';
import { releasedSqlite } from '../../testing/released.ts';
import { later } from '../../testing/scratch.ts';
import { serve } from '../../testing/serve.ts';
import { must } from '../../testing/table.ts';
import { MIGRATIONS } from './migrations.ts';

const FILLER = 300_000;

/** Runs a script on a stopped server's database, and answers with one value from it. */
function inspect({ DATA_DIR }, query, script = '') {
  const db = new Database(join(DATA_DIR, 'tableside.db'));
  db.exec(script);
  const [[value]] = db.prepare(query).raw().all();
  db.close();
  return value;
}

test('a server that is killed while it migrates leaves the old database, and the next start opens it whole', async () => {
  const { env, rooms } = releasedSqlite();
  const entries = inspect(
    env,
    'SELECT count(*) FROM entries',
    `WITH RECURSIVE filler (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM filler LIMIT ${FILLER})
     INSERT INTO entries (code, position, at, body) SELECT 'FILLER', n, 1, hex(randomblob(60)) FROM filler;
     PRAGMA wal_checkpoint(TRUNCATE)`,
  );

  const server = spawn(process.execPath, [BIN], {
    env: { ...env, HOST: '127.0.0.1', PORT: '0' },
    stdio: 'ignore',
  });
  later(() => server.kill('SIGKILL'));
  const copied = () => statSync(join(env.DATA_DIR, 'tableside.db-wal'), { throwIfNoEntry: false })?.size ?? 0;
  await expect.poll(copied, { interval: 1, timeout: 20_000 }).toBeGreaterThan(1_000_000);
  await Promise.all([once(server, 'close'), server.kill('SIGKILL')]);
  expect(inspect(env, 'PRAGMA user_version')).toBe(1);

  const { api, close } = await serve({}, env);
  for (const { code, record } of rooms) expect(must(await api.record(code, 1))).toEqual(record);
  await close();
  expect([inspect(env, 'PRAGMA user_version'), inspect(env, 'SELECT count(*) FROM entries')]).toEqual([
    MIGRATIONS.length,
    entries,
  ]);
});

test('a room whose last entry was lost before the migration is still known to be damaged', async () => {
  const { env, rooms } = releasedSqlite();
  const [{ code }, whole] = rooms;
  const length = inspect(env, `SELECT max(position) + 1 FROM entries WHERE code = '${code}'`);
  inspect(
    env,
    'SELECT 1',
    `INSERT OR IGNORE INTO runs VALUES ('${code}', ${length}, ${length + 1}, '[999999]')`,
  );
  const { api } = await serve({}, env);
  expect(await api.room(code)).toEqual(refused('internal', `damaged at entry ${length}`));
  must(await api.room(whole.code));
});
