import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Api } from '@tableside/client';
import { range } from '@tableside/rules';
import { describe, expect, test } from 'vitest';
import { spawnServer } from '../testing/daemon.ts';
import { rawSocket } from '../testing/raw.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { canMount, smallDisk } from '../testing/small-disk.ts';
import { connect, must, openRoom } from '../testing/table.ts';

const LINE = { type: 'chat', text: '長'.repeat(500) };

/** A server with a large room and a small one, which has just refused a line of chat in the small one. */
async function filledUp() {
  const disk = await smallDisk();
  const server = await spawnServer({ DATA_DIR: disk.folder, ADMIN_KEY: 'key' }, disk.tableside);
  const [large, small] = [await openRoom(server.url), await openRoom(server.url)];
  const filler = await rawSocket(server.url, large.code, large.tokens[0]);
  await Promise.all(range(1500).map(() => filler.send(LINE)));
  disk.fill();
  const talker = await rawSocket(server.url, small.code, small.tokens[0]);
  for (let stored = 0; ; stored++) {
    const ack = await talker.send({ ...LINE, text: `${stored} ${LINE.text.slice(10)}` });
    if (!ack.ok) return { disk, server, api: new Api(server.url), large, small, stored, ack };
  }
}

describe.skipIf(!canMount)('on a full disk', () => {
  test('everyone is told what is wrong, and play goes on once there is room', async () => {
    const { disk, server, api, small, ack } = await filledUp();
    expect(ack.error).toMatchObject({ code: 'unavailable', reason: 'disk-full' });
    await expect.poll(() => server.output).toContain(`The disk that holds ${disk.folder} is full`);
    expect(must(await api.adminStatus('key')).freeBytes).toBeLessThan(1e6);
    const player = await connect(server.url, small.code, small.tokens[0]);
    const sent = Promise.all(range(5).map(() => player.send(LINE)));
    await expect.poll(() => player.problem?.reason).toBe('disk-full');
    const bystander = await connect(server.url, small.code, small.tokens[1]);
    await bystander.until(({ room }) => room.trouble?.reason === 'disk-full');
    expect((await fetch(`${server.url}/readyz`)).status).toBe(503);
    disk.free();
    (await sent).forEach(must);
    await bystander.until(({ room }) => !room.trouble);
  });

  test('the server stops and starts cleanly, loses nothing, and deleting a room makes room', async () => {
    const { disk, server, api, large, small, stored } = await filledUp();
    expect(await server.stop('SIGTERM')).toBe(0);
    expect(server.output).not.toMatch(/\n\s+at /);
    expect(disk.sizeOf('tableside.db-wal')).toBe(0);
    disk.fill();
    await server.start();
    const { chat } = (await connect(server.url, small.code)).snapshot;
    expect(chat.at(-1).text).toMatch(new RegExp(`^${stored - 1} `));

    must(await api.deleteRoom('key', large.code));
    const talker = await rawSocket(server.url, small.code, small.tokens[0]);
    for (let line = 0; line < 300; line++) must(await talker.send(LINE));
  });

  test('a running server can delete a room, and be backed up to another disk but not to that one', async () => {
    const { disk, api, large } = await filledUp();
    const [program, ...args] = disk.tableside;
    const backUp = (folder) =>
      spawnSync(program, [...args, 'backup', join(folder, 'copy.db'), '--data-dir', disk.folder], {
        encoding: 'utf8',
      });
    expect(backUp(disk.folder).stderr).toMatch(/^Cannot write the backup .*its disk is full/);
    expect(backUp(scratchFolder()).stdout).toContain('Rooms stored there: 2');
    must(await api.deleteRoom('key', large.code));
    must(await api.createRoom({ game: 'dots', name: 'Ana' }));
  });

  test('a first start says so in one line', async () => {
    const disk = await smallDisk();
    disk.fill();
    await expect(spawnServer({ DATA_DIR: disk.folder }, disk.tableside)).rejects.toThrow(
      /ready:\nThe disk that holds .* is full[^\n]*\n$/,
    );
  });
});
