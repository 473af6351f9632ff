// What one address can make the server store and do.
import { LIMITS } from '@tableside/protocol';
import { range, sum } from '@tableside/rules';
import { expect, test } from 'vitest';
import { RoomClient } from '@tableside/client';
import { later } from '../testing/scratch.ts';
import { FakeClock } from '../testing/fake-clock.ts';
import { rawSocket, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { must, nextMove, playOne, seatTable, startTable } from '../testing/table.ts';
import { openTournament } from '../testing/tournament.ts';

const HERE = '127.0.0.1';

async function limited(env) {
  const clock = new FakeClock();
  const server = await serve({ clock }, { RATE_LIMIT: 'on', ...env });
  const lengths = async () =>
    (await server.context.services.store.list('', 500)).map(({ entries }) => entries);
  return { ...server, clock, lengths, account: server.context.limiter.accountOf(HERE) };
}

test('a command that changes nothing is accepted, and stores nothing', async () => {
  const { url, lengths } = await limited();
  const [host, guest] = (await seatTable(url, 'deep-sea', 2)).players;
  const cup = await openTournament(url, ['Ana']);
  const orders = [
    { type: 'set-room' },
    { type: 'set-room', name: 'Friday', unhurried: true, turnSeconds: 30, private: true },
    { type: 'lock', locked: true },
    { type: 'mute', member: guest.snapshot.member, muted: true },
    { type: 'make-host', member: host.snapshot.member },
    { type: 'configure', game: 'dots', options: { rules: 'hunt' } },
    { type: 'configure' },
    { type: 'here' },
    { type: 'issue-pass', pass: 'p'.repeat(22) },
  ];
  const commands = [
    { type: 'set', paused: true, rounds: 3 },
    { type: 'rename', entrant: await cup.idOf(0), name: 'Anna' },
    { type: 'announce', text: null },
    { type: 'issue-pass', pass: 'p'.repeat(22) },
  ];
  async function sendAll() {
    for (const order of orders) must(await host.send(order));
    for (const command of commands) must(await cup.send(command));
    return sum(await lengths());
  }
  const before = sum(await lengths());
  expect([await sendAll(), await sendAll()]).toEqual([before + 8, before + 8]);
});

test('an address that keeps changing settings is stopped, in rooms and tournaments, while its play and other addresses go on', async () => {
  const { url, account, clock } = await limited({ TRUST_PROXY: '1' });
  const { code, tokens, players } = await startTable(url);
  const cup = await openTournament(url, 1);
  // All but the last few kilobytes of the allowance.
  account.changes(20e6 - 5000);
  const acks = [];
  for (const count of range(40))
    acks.push(await players[0].send({ type: 'set-room', name: `Room ${count}` }));
  expect([acks[5], acks.at(-1)]).toEqual([{ ok: true }, refused('forbidden', 'many settings')]);
  expect(await cup.send({ type: 'announce', text: 'Hello' })).toEqual(refused('forbidden', 'many settings'));

  await playOne(players);
  const pest = players[1].snapshot.member;
  for (const order of [{ type: 'pause' }, { type: 'mute', member: pest, muted: true }, { type: 'resume' }])
    must(await players[0].send(order));
  must(await cup.send({ type: 'set', paused: true }));
  const elsewhere = await rawSocket(url, code, tokens[0], {
    extraHeaders: { 'x-forwarded-for': '203.0.113.7' },
  });
  must(await elsewhere.send({ type: 'set-room', name: 'Far' }));
  await clock.advance(2000);
  must(await players[0].send({ type: 'set-room', name: 'Near' }));
});

test("play has a far larger allowance, which bots' moves count against, and past it play only slows", async () => {
  const { url, account, clock } = await limited();
  const { code, tokens, players } = await startTable(url);
  const [watcher] = (await seatTable(url, 'dots', 1, { rules: 'hunt' })).players;
  const cup = await openTournament(url, 1);
  for (const type of ['stand', 'add-bot', 'add-bot', 'add-bot', 'add-bot'])
    must(await watcher.send({ type }));
  account.play(400e6 - 30_000);
  must(await watcher.send({ type: 'start' }));
  await expect.poll(async () => (await clock.advance(0), watcher.snapshot.winners)).toBeTruthy();

  const { phase, view } = players[0].snapshot;
  const mover = await rawSocket(url, code, tokens[view.turn]);
  const move = { type: 'move', phase, move: nextMove(players[view.turn]) };
  expect([await mover.send(move), await cup.start(1)]).toEqual([
    refused('rate-limited'),
    refused('rate-limited'),
  ]);
  await clock.advance(120_000);
  must(await mover.send(move));
});

test("a tournament's tables of bots share their address's slots, and wait their turn", async () => {
  const { url, clock, lengths } = await limited({ BOT_DELAY_MS: '800' });
  const cup = await openTournament(url, 4 * (LIMITS.botTablesPerAddress + 3), { rounds: 1 });
  must(await cup.send({ type: 'set', turnSeconds: 5 }));
  must(await cup.start(1));
  await clock.advance(30_000);
  const before = await lengths();
  await clock.advance(2000);
  const moving = (await lengths()).filter((length, room) => length > before[room]);
  expect(moving).toHaveLength(LIMITS.botTablesPerAddress);

  for (const { room } of (await cup.read()).tables[0])
    must(await cup.send({ type: 'finish-table', table: room }));
  await clock.advance(15_000);
  expect((await cup.read()).status).toBe('finished');
});

test('a player whose move has to wait for the allowance does not run out of time', async () => {
  const { url, account, clock } = await limited();
  const { code, tokens, players } = await startTable(url, 'deep-sea', 2);
  must(await players[0].send({ type: 'set-room', turnSeconds: 30 }));
  const { phase, view } = players[0].snapshot;
  const mover = await rawSocket(url, code, tokens[view.turn]);
  account.onCredit(400e6 + 200_000);
  expect(await mover.send({ type: 'move', phase, move: nextMove(players[view.turn]) })).toEqual(
    refused('rate-limited'),
  );
  await clock.advance(31_000);
  await players[0].sync();
  expect(players[0].snapshot.room.seats.map(({ covered }) => covered)).toEqual([false, false]);
});

test('coming into an empty room restarts its timer, and is paid for as play', async () => {
  const { url, account, lengths, context } = await limited();
  const { code, tokens, players } = await startTable(url, 'deep-sea', 2);
  must(await players[0].send({ type: 'set-room', turnSeconds: 600 }));
  for (const player of players) player.close();
  await expect.poll(() => context.rooms.peek(code).inUse).toBe(false);
  account.play(401e6);
  const before = await lengths();
  const client = new RoomClient({ url, code, token: tokens[0] });
  later(() => client.close());
  await expect.poll(() => client.problem?.reason).toBe('too-much-play');
  expect(await lengths()).toEqual(before);
});

test("bots finish a tournament's table though its address has all the tables of bots that it may", async () => {
  const { url, account, clock } = await limited();
  range(LIMITS.botTablesPerAddress).forEach(() => account.takeBotSlot('room'));
  const cup = await openTournament(url, 4, { rounds: 1 });
  must(await cup.start(1));
  must(await cup.send({ type: 'finish-table', table: (await cup.read()).tables[0][0].room }));
  await expect.poll(async () => (await clock.advance(500), (await cup.read()).status)).toBe('finished');
});
