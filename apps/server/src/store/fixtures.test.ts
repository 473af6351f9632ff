import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TournamentApi } from '@tableside/client';
import { games } from '@tableside/games';
import { LIMITS } from '@tableside/protocol';
import { readRecord, replay } from '@tableside/rules';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { findProgram } from '../testing/programs.ts';
import { rawSocket } from '../testing/raw.ts';
import { releasedPostgres, releasedSqlite, secondRelease } from '../testing/released.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { autoplay, connect, must, playOne, playUntil } from '../testing/table.ts';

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

describe('what the second release left when it was killed', () => {
  /** The clock stands at the kill, so that its passes have not expired. */
  async function reopen() {
    const { env, saw } = secondRelease();
    const clock = new FakeClock(saw.at);
    return { ...saw, clock, ...(await serve({ clock }, env)) };
  }

  test('its rooms open whole, and their keys, passes, requests and bars still hold', async () => {
    const { url, api, clock, key, pass, rooms } = await reopen();
    for (const { code, tokens, guest, removed, asked, snapshots, record } of rooms) {
      const players = await Promise.all(tokens.map((token) => connect(url, code, token)));
      await clock.advance(LIMITS.coverAfterMs);
      await Promise.all(players.map((player) => player.sync()));
      expect(players.map(({ snapshot }) => snapshot)).toMatchObject(snapshots);
      expect(must(await api.record(code, 1, tokens[0]))).toEqual(record);
      await playOne(players);

      const { member } = snapshots[0].room.requests[0];
      expect(must(await api.join(code, { name: 'Again', key })).token).toBe(guest);
      expect(must(await api.requestSeat(code, { member, key }))).toEqual(asked);
      must(await players[0].send({ type: 'answer-request', request: asked.request, granted: true }));
      expect((await connect(url, code, asked.token)).snapshot.member).toBe(member);
      expect(must(await api.claim(code, { pass })).seat).toBe(1);
      await expect(connect(url, code, removed)).rejects.toThrow('removed');
    }
  });

  test('so does its tournament, which can be played to its end', async () => {
    const { url, clock, key, pass, tournament } = await reopen();
    const { code, tokens, asked, seen } = tournament;
    const api = new TournamentApi(url);
    expect(must(await api.tournament(code))).toMatchObject(seen);
    expect(must(await api.enter(code, { name: 'Again', key })).token).toBe(tokens.at(-1));

    const organiser = must(await api.claim(code, { pass })).token;
    await clock.advance(LIMITS.coverAfterMs);
    must(
      await api.send(code, organiser, {
        type: 'answer-request',
        request: seen.requests[0].id,
        granted: true,
      }),
    );
    for (const token of tokens.with(0, asked))
      autoplay(await connect(url, must(await api.seat(code, token)).room, token));
    await expect.poll(async () => must(await api.tournament(code)).status).toBe('finished');
  });
});
