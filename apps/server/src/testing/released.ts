// The databases that a killed release left behind. See store/fixtures/README.md.
import { execFileSync } from 'node:child_process';
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { scratchFolder } from './scratch.ts';
import { startPostgres } from './services.ts';

const unpack = (name: string, release = 'v1'): Buffer =>
  gunzipSync(readFileSync(new URL(`../store/fixtures/${release}-killed/${name}.gz`, import.meta.url)));

function unpackSqlite(release: string) {
  const DATA_DIR = scratchFolder();
  for (const file of ['tableside.db', 'tableside.db-wal'])
    writeFileSync(join(DATA_DIR, file), unpack(file, release));
  return { env: { DATA_DIR }, saw: JSON.parse(String(unpack('sqlite.json', release))) };
}

export function releasedSqlite() {
  const { env, saw } = unpackSqlite('v1');
  return { env, rooms: saw };
}

export const secondRelease = () => unpackSqlite('v2');

export async function releasedPostgres(initdb: string) {
  const { url } = await startPostgres(initdb);
  execFileSync(join(dirname(realpathSync(initdb)), 'psql'), ['--quiet', '--set=ON_ERROR_STOP=1', url], {
    input: unpack('postgres.sql'),
  });
  return { env: { DATABASE_URL: url }, rooms: JSON.parse(String(unpack('postgres.json'))) };
}
