// The server as a system's service meets it: with no home, early in the boot, on a folder that may be read-only.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { BIN, spawnServer } from '../testing/daemon.ts';
import { findProgram } from '../testing/programs.ts';
import { freePort, scratchFolder } from '../testing/scratch.ts';
import { startPostgres } from '../testing/services.ts';
import { canMount } from '../testing/small-disk.ts';
import { openRoom } from '../testing/table.ts';

const [initdb, unshare] = ['postgres', 'unshare'].map(findProgram);
const oneLine = (words) => new RegExp(`ready:\\n${words}[^\\n]*\\n$`);

describe.skipIf(!canMount)('as a user of its own', () => {
  const homeless = [unshare, '--map-user=61234', '--map-group=61234', process.execPath, BIN];

  test('it needs no home folder, and asks for DATA_DIR if it has neither', async () => {
    await openRoom((await spawnServer({}, homeless)).url);
    await expect(spawnServer({ DATA_DIR: '' }, homeless)).rejects.toThrow(
      oneLine('This user has no home folder'),
    );
  });

  test('a backup from a read-only folder blames that folder', async () => {
    const server = await spawnServer();
    await server.stop('SIGTERM');
    const script = 'rm -f "$0"/*-shm "$0"/*-wal && mount --bind -o ro "$0" "$0" && exec "$@" --data-dir "$0"';
    const backup = [process.execPath, BIN, 'backup', join(scratchFolder(), 'copy.db')];
    const { stderr } = spawnSync(unshare, ['-rm', 'sh', '-c', script, server.folder, ...backup], {
      encoding: 'utf8',
    });
    expect(stderr).toMatch(
      new RegExp(`^The database in ${server.folder} cannot be read.*copy the whole folder`),
    );
  });
});

test.skipIf(!initdb)(
  'it waits a while for PostgreSQL, and then says in one line that there is none',
  async () => {
    const postgres = await startPostgres(initdb);
    await postgres.stop();
    const never = spawnServer({
      DATABASE_URL: `postgres://user:hunter2@127.0.0.1:${await freePort()}/db`,
    }).catch(String);
    const late = spawnServer({ DATABASE_URL: postgres.url });
    await sleep(3000);
    await postgres.start();
    await openRoom((await late).url);
    expect(await never).toMatch(/Waiting[^\n]*\nCannot use the database[^\n]*\n$/);
    expect(await never).not.toContain('hunter2');
  },
);
