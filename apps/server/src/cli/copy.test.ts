import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BIN } from '../testing/daemon.ts';
import { findProgram } from '../testing/programs.ts';
import { releasedSqlite } from '../testing/released.ts';
import { serve } from '../testing/serve.ts';
import { startPostgres } from '../testing/services.ts';
import { connect, must } from '../testing/table.ts';

const initdb = findProgram('postgres');

test.skipIf(!initdb)(
  "the first release's rooms are copied whole into an empty PostgreSQL, and only from a stopped server",
  async () => {
    const { env, rooms } = releasedSqlite();
    const { url: DATABASE_URL } = await startPostgres(initdb);
    const copy = () => spawnSync(process.execPath, [BIN, 'copy', DATABASE_URL], { encoding: 'utf8', env });
    const failing = (words) => ({ status: 1, stderr: expect.stringContaining(words) });

    const empty = await serve({}, { ...env, DATABASE_URL });
    expect(empty.logged.join()).toContain('holds 154 rooms');
    must(await empty.api.server());
    await empty.close();
    const running = await serve({}, env);
    const { pushKey } = must(await running.api.server());
    expect(copy()).toMatchObject(failing('already using'));
    await running.close();

    expect(copy()).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('checked 154 rooms'),
      stderr: expect.stringContaining('#]'),
    });
    expect(copy()).toMatchObject(failing('already holds rooms'));
    const { url, api, logged } = await serve({}, { ...env, DATABASE_URL });
    expect(logged.join()).not.toContain('is empty');
    expect(must(await api.server()).pushKey).toBe(pushKey);
    for (const { code, tokens, snapshots, record } of rooms) {
      expect(must(await api.record(code, 1))).toEqual(record);
      expect((await connect(url, code, tokens[0])).snapshot.view).toEqual(snapshots[0].view);
    }
  },
);
