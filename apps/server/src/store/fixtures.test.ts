import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecord, replay } from '@tableside/rules';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { connect, must, playOne } from '../testing/table.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');

// Each folder was written by a released version. Every later version must open it, so none is ever rewritten.
describe.each(readdirSync(FIXTURES))('what %s stored', (version) => {
  const read = (file) => readFileSync(join(FIXTURES, version, file));
  const { code, tokens, games, snapshot } = JSON.parse(read('room.json'));

  test.each(games)('its record of %s verifies', (game) => {
    expect(replay(readRecord(read(`${game}.json`)).record).ok).toBe(true);
  });

  test.each(['with', 'without'])(
    'its database opens whole %s its checkpoints, and play goes on',
    async (checkpoints) => {
      const DATA_DIR = scratchFolder();
      copyFileSync(join(FIXTURES, version, 'tableside.db'), join(DATA_DIR, 'tableside.db'));
      if (checkpoints === 'without')
        new Database(join(DATA_DIR, 'tableside.db')).exec("UPDATE rooms SET checkpoint = 'spoiled'");
      const { url, api } = await serve({}, { DATA_DIR });
      for (const [index, game] of games.entries())
        expect(must(await api.record(code, index + 1))).toMatchObject(JSON.parse(read(`${game}.json`)));
      const players = await Promise.all(tokens.map((token) => connect(url, code, token)));
      expect(players[0].snapshot).toMatchObject(snapshot);
      await playOne(players);
    },
  );
});
