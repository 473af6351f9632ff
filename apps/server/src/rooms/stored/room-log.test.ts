import { games } from '@tableside/games';
import { range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { isGood } from '../../identity/passes.ts';
import { SqliteStore } from '../../store/sqlite/sqlite-store.ts';
import { FakeClock } from '../../testing/fake-clock.ts';
import { ModelRoom } from '../../testing/model.ts';
import { later, scratchFolder } from '../../testing/scratch.ts';
import { decodeCheckpoint } from './checkpoint.ts';
import { RoomLog } from './room-log.ts';

async function storeOf({ entries }) {
  const store = new SqliteStore(scratchFolder());
  later(() => store.close());
  const log = new RoomLog('KCD347', games);
  const appends = entries.map((entry) => {
    const { folded, append } = log.prepare(entry, entry.at);
    log.accept(entry, folded);
    return append;
  });
  await store.append(appends);
  return store;
}

const load = async (room, clock = new FakeClock()) =>
  RoomLog.load('KCD347', { store: await storeOf(room), clock, catalogue: games });

test('each match that starts leaves a checkpoint, from which the room loads as its whole log gives it', async () => {
  const room = new ModelRoom('deep-sea', 'Ben');
  room.do('Ana', { type: 'start' }).do('Ana', { type: 'abandon' });
  room.wait(1000).do('Ben', { type: 'nudge', member: 'Ana' });
  room.wait(1000).do('Ben', { type: 'issue-pass', pass: 'p'.repeat(22) });
  room.wait(1000).do('Ana', { type: 'start' }).moveAtRandom();
  const { length } = decodeCheckpoint(await (await storeOf(room)).checkpoint('KCD347'), Number);
  expect(length).toBe(room.entries.length - 2);
  expect((await load(room, new FakeClock(room.now))).state).toEqual(room.state);
});

test.each([
  ['a minute later', 60_000, true],
  ['an hour later', 3_600_000, false],
  ['an hour earlier', -3_600_000, false],
])("to a server whose date is %s, a checkpoint's pass is as old as that", async (_, steppedMs, good) => {
  const room = new ModelRoom('deep-sea', 'Ben');
  room.do('Ben', { type: 'issue-pass', pass: 'p'.repeat(22) }).do('Ana', { type: 'start' });
  const clock = new FakeClock(5e9);
  clock.steppedMs = steppedMs - 5e9;
  const { pass } = (await load(room, clock)).state.room.members[1];
  expect(isGood(pass, pass.hash, { now: clock.now(), sleptSince: () => 0 })).toBe(good);
});

test("a checkpoint keeps members' command ids, and none of someone who was removed", async () => {
  const room = new ModelRoom('deep-sea', 'Ben', 'Cleo');
  for (const name of ['Ben', 'Cleo']) room.do(name, { type: 'chat', text: 'hi' });
  room.do('Ana', { type: 'remove', member: 'Cleo' }).do('Ana', { type: 'start' });
  const { commandIds } = decodeCheckpoint(await (await storeOf(room)).checkpoint('KCD347'), Number);
  expect(Object.keys(commandIds)).toEqual([room.member('Ben').id, room.member('Ana').id]);
});

test.each([1999, 2000, 2001, 4000])('a log of %i entries is loaded to its end', async (length) => {
  const room = new ModelRoom('dots');
  for (const line of range(length - 1)) room.do('Ana', { type: 'chat', text: String(line) });
  const log = await load(room);
  expect([log.length, log.chat.at(-1).text]).toEqual([length, String(length - 2)]);
});

test('only an entry that the first release would fold wrongly is stored as version 2', async () => {
  const room = new ModelRoom('dots', 'Ben').do('Ben', { type: 'stand' }).do('Ben', { type: 'sit' });
  const bodies = await (await storeOf(room)).read('KCD347', 0);
  expect(bodies.map((body) => JSON.parse(body).v)).toEqual([1, 1, 2, 1]);
});

test.each([
  ['hunt', 1],
  ['warm', 6],
])('the start of Dots under %s rules is stored as version %i', async (rules, version) => {
  const room = new ModelRoom('dots', 'Ben', 'Cleo', 'Dev');
  room.do('Ana', { type: 'configure', options: { rules } }).do('Ana', { type: 'start' });
  const bodies = await (await storeOf(room)).read('KCD347', 0);
  expect(JSON.parse(bodies.at(-1))).toMatchObject({ v: version, event: { type: 'started' } });
});
