import { games } from '@tableside/games';
import { range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { SqliteStore } from '../../store/sqlite/sqlite-store.ts';
import { ModelRoom } from '../../testing/model.ts';
import { later, scratchFolder } from '../../testing/scratch.ts';
import { decodeCheckpoint } from './checkpoint.ts';
import { RoomLog } from './room-log.ts';

async function storeOf({ entries }) {
  const store = new SqliteStore(scratchFolder());
  later(() => store.close());
  const log = new RoomLog('KCD347', games);
  const appends = entries.map((entry) => {
    const { folded, append } = log.prepare(entry);
    log.accept(entry, folded);
    return append;
  });
  await store.append(appends);
  return store;
}

test("a checkpoint keeps members' command ids, and none of someone who was removed", async () => {
  const room = new ModelRoom('deep-sea', 'Ben', 'Cleo');
  for (const name of ['Ben', 'Cleo']) room.do(name, { type: 'chat', text: 'hi' });
  room.do('Ana', { type: 'remove', member: 'Cleo' }).do('Ana', { type: 'start' });
  const { commandIds } = decodeCheckpoint(await (await storeOf(room)).checkpoint('KCD347'));
  expect(Object.keys(commandIds)).toEqual([room.member('Ben').id, room.member('Ana').id]);
});

test.each([1999, 2000, 2001, 4000])('a log of %i entries is loaded to its end', async (length) => {
  const room = new ModelRoom('dots');
  for (const line of range(length - 1)) room.do('Ana', { type: 'chat', text: String(line) });
  const log = await RoomLog.load('KCD347', await storeOf(room), games);
  expect([log.length, log.chat.at(-1).text]).toEqual([length, String(length - 2)]);
});

test('only an entry that the first release would fold wrongly is stored as version 2', async () => {
  const room = new ModelRoom('dots', 'Ben').do('Ben', { type: 'stand' }).do('Ben', { type: 'sit' });
  const bodies = await (await storeOf(room)).read('KCD347', 0);
  expect(bodies.map((body) => JSON.parse(body).v)).toEqual([1, 1, 2, 1]);
});
