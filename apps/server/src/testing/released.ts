// The databases that a killed release left behind. See store/fixtures/README.md.
import { execFileSync } from 'node:child_process';
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { scratchFolder } from './scratch.ts';
import { startPostgres } from './services.ts';

const unpack = (name: string): Buffer =>
  gunzipSync(readFileSync(new URL(`../store/fixtures/v1-killed/${name}.gz`, import.meta.url)));

export function releasedSqlite() {
  const DATA_DIR = scratchFolder();
  for (const file of ['tableside.db', 'tableside.db-wal']) writeFileSync(join(DATA_DIR, file), unpack(file));
  return { env: { DATA_DIR }, rooms: JSON.parse(String(unpack('sqlite.json'))) };
}

export async function releasedPostgres(initdb: string) {
  const { url } = await startPostgres(initdb);
  execFileSync(join(dirname(realpathSync(initdb)), 'psql'), ['--quiet', '--set=ON_ERROR_STOP=1', url], {
    input: unpack('postgres.sql'),
  });
  return { env: { DATABASE_URL: url }, rooms: JSON.parse(String(unpack('postgres.json'))) };
}
