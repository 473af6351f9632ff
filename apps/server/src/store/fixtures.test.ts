import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '@tableside/games';
import { readRecord, replay } from '@tableside/rules';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../testing/programs.ts';
import { rawSocket } from '../testing/raw.ts';
import { releasedPostgres, releasedSqlite } from '../testing/released.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { connect, must, playOne, playUntil } from '../testing/table.ts';

const initdb = findProgram('postgres');

describe('what the first release stored', () => {
  const pathOf = (file) => join(import.meta.dirname, 'fixtures/v1', file);
  const read = (file) => readFileSync(pathOf(file));
  const { code, tokens, games: played, snapshot } = JSON.parse(read('room.json'));

  test.each(played)('its record of %s verifies', (game) => {
    expect(replay(readRecord(read(`${game}.json`)).value, games).ok).toBe(true);
  });

  test.each(['with', 'without'])(
    'its database opens whole %s its checkpoints, and play goes on',
    async (checkpoints) => {
      const DATA_DIR = scratchFolder();
      copyFileSync(pathOf('tableside.db'), join(DATA_DIR, 'tableside.db'));
      if (checkpoints === 'without')
        new Database(join(DATA_DIR, 'tableside.db')).exec("UPDATE rooms SET checkpoint = 'spoiled'");
      const { url, api } = await serve({}, { DATA_DIR });
      for (const [index, game] of played.entries())
        expect(must(await api.record(code, index + 1))).toMatchObject(JSON.parse(read(`${game}.json`)));
      const players = await Promise.all(tokens.map((token) => connect(url, code, token)));
      expect(players[0].snapshot).toMatchObject(snapshot);
      await playOne(players);
    },
  );
});

const KILLED = { SQLite: releasedSqlite, ...(initdb && { PostgreSQL: () => releasedPostgres(initdb) }) };

test.each(Object.keys(KILLED))(
  'what the first release left in %s when it was killed opens whole, and its matches can be finished',
  async (database) => {
    const { env, rooms } = await KILLED[database]();
    const { url, api } = await serve({}, env);
    for (const { code, tokens, accepted, snapshots, record } of rooms) {
      expect(must(await api.record(code, 1))).toEqual(record);
      expect(await (await rawSocket(url, code, tokens[0])).send(accepted)).toEqual({ ok: true });
      const players = await Promise.all(tokens.map((token) => connect(url, code, token)));
      await Promise.all(players.map((player) => player.sync()));
      expect(players.map(({ snapshot }) => snapshot)).toMatchObject(snapshots);

      await playUntil(players, ({ winners }) => winners);
      const last = players[0].snapshot.room.match.number;
      expect(replay(must(await api.record(code, last)), games).ok).toBe(true);
    }
  },
);
