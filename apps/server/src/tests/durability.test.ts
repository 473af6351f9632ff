import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '@tableside/client';
import { games } from '@tableside/games';
import { quickRandom } from '@tableside/rules';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { BIN, spawnServer } from '../testing/daemon.ts';
import { playOn } from '../testing/endless.ts';
import { findProgram } from '../testing/programs.ts';
import { rawSocket, refused } from '../testing/raw.ts';
import { later } from '../testing/scratch.ts';
import { must, nextMove, playUntil, startTable } from '../testing/table.ts';

const KILLS = Number(process.env.KILLS ?? 10);
const prlimit = findProgram('prlimit');

test(
  `through ${KILLS} kills, every acknowledged move is there exactly once`,
  { timeout: 60_000 + KILLS * 6000 },
  async () => {
    const server = await spawnServer();
    const tables = await Promise.all(
      games.map(async ({ id }) =>
        playOn(await startTable(server.url, id, undefined, id === 'dots' ? { games: 1 } : {})),
      ),
    );
    const random = quickRandom(1);
    for (let kill = 0; kill < KILLS; kill++) {
      await Promise.all(tables.map((table) => table.progress()));
      await sleep(random.below(100));
      await server.stop('SIGKILL');
      await server.start();
    }
    const counts = await Promise.all(tables.map((table) => table.audit(new Api(server.url))));
    console.log(`${KILLS} kills; acknowledged moves by game: ${counts.join(', ')}`);
  },
);

test('a roll that was shown stands after a kill', async () => {
  const server = await spawnServer();
  const { code, players } = await startTable(server.url, 'deep-sea', 2);
  const { turn } = players[0].snapshot.view;
  void players[turn].move({ type: 'roll', turnBack: false });
  const { view } = await players[1 - turn].until((snapshot) => snapshot.view.lastRoll);
  await server.stop('SIGKILL');
  await server.start();
  expect((await (await rawSocket(server.url, code)).emitWithAck('sync')).view).toEqual(view);
});

test('SIGTERM drains and exits cleanly, and a second server on the folder is refused', async () => {
  const server = await spawnServer();
  const table = playOn(await startTable(server.url, 'deep-sea', 3));
  const second = spawnSync(
    process.execPath,
    [BIN, '--port', '0', '--host', '127.0.0.1', '--data-dir', server.folder],
    { encoding: 'utf8', timeout: 20_000 },
  );
  expect([second.status, second.stderr]).toEqual([
    1,
    expect.stringMatching(/^Another Tableside is already using .*\n$/),
  ]);
  await table.progress();
  expect(await server.stop('SIGTERM')).toBe(0);
  await server.start();
  await table.audit(new Api(server.url));
});

async function survives(fault) {
  const server = await spawnServer();
  const { code, tokens, players } = await startTable(server.url);
  await playUntil(players, ({ view }) => view.added[0] === 1);
  const { phase, view } = players[0].snapshot;
  const mover = players[view.turn];
  const raw = await rawSocket(server.url, code, tokens[view.turn]);
  const status = async (path) => (await fetch(server.url + path)).status;

  const mend = fault(server);
  expect(await raw.send({ type: 'move', phase, move: nextMove(mover) })).toEqual(refused('unavailable'));
  expect(await new Api(server.url).createRoom({ game: 'dots', name: 'Ana' })).toEqual(refused('unavailable'));
  await sleep(300);
  expect([await status('/readyz'), await status('/healthz')]).toEqual([503, 200]);
  const ack = mover.move(nextMove(mover));
  await expect.poll(() => mover.problem?.code).toBe('unavailable');
  mend();
  must(await ack);
  expect(mover.snapshot.phase).toBe(phase + 1);
  await expect.poll(() => status('/readyz')).toBe(200);
}

test('a locked database gives unavailable and a failing /readyz, and play resumes by itself', () =>
  survives(({ folder }) => {
    const db = new Database(join(folder, 'tableside.db'));
    later(() => db.close());
    db.exec('PRAGMA busy_timeout = 2000; BEGIN IMMEDIATE');
    return () => db.exec('ROLLBACK');
  }));

test.skipIf(!prlimit)('so does a disk on which no file can grow', () =>
  survives(({ child, folder }) => {
    const limit = (bytes) => execFileSync(prlimit, ['--pid', String(child.pid), `--fsize=${bytes}:`]);
    limit(statSync(join(folder, 'tableside.db-wal')).size);
    return () => limit('unlimited');
  }),
);
