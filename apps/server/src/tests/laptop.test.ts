// What happens to the machine under a real server process: its lid is closed, its clock is set, it is restarted.
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@tableside/client';
import { describe, expect, test } from 'vitest';
import { AwakeClock } from '../platform/clock.ts';
import { FakeClock } from '../testing/fake-clock.ts';
import { serve } from '../testing/serve.ts';
import { spawnServer } from '../testing/daemon.ts';
import { findProgram } from '../testing/programs.ts';
import { rawSocket } from '../testing/raw.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { connect, must, nextMove, playOne, playUntil, seatTable, startTable } from '../testing/table.ts';

const faketime = findProgram('faketime');
const PASS = 'p'.repeat(22);

/** `move` shifts the server's time of day, and for a `lid` its other clocks too, as a long stop does. */
async function serverWith(kind, settings) {
  const file = join(scratchFolder(), 'offset');
  function move(seconds) {
    writeFileSync(`${file}.new`, `${seconds < 0 ? '' : '+'}${seconds}\n`);
    renameSync(`${file}.new`, file);
  }
  move(0);
  const server = await spawnServer({
    LD_PRELOAD: faketime,
    FAKETIME_TIMESTAMP_FILE: file,
    FAKETIME_NO_CACHE: '1',
    FAKETIME_DONT_FAKE_MONOTONIC: kind === 'lid' ? '0' : '1',
    ...settings,
  });
  return { server, move };
}

async function negotiation(url, options) {
  for (;;) {
    const table = await startTable(url, 'dragons-gold', 3, options);
    await playUntil(table.players, ({ view, winners }) => view.negotiation ?? winners);
    if (table.players[0].snapshot.view.negotiation) return table;
  }
}

describe.skipIf(!faketime)('a lid that is closed for two minutes', () => {
  test('costs no treasure and no seat, and an unhurried room waits for its players again', async () => {
    const { server, move } = await serverWith('lid');
    const [usual, unhurried] = [await negotiation(server.url), await negotiation(server.url)];
    const [host] = unhurried.players;
    must(await host.send({ type: 'set-room', unhurried: true }));
    must(await host.send({ type: 'start-clock', phase: host.snapshot.phase }));
    const timed = await startTable(server.url);
    must(await timed.players[0].send({ type: 'set-room', turnSeconds: 30 }));

    server.child.kill('SIGSTOP');
    move(120);
    server.child.kill('SIGCONT');
    const tables = [usual, unhurried, timed].map(({ players }) => players);
    for (const player of tables.flat()) must(await player.send({ type: 'chat', text: 'back' }));
    await Promise.all(tables.map(([first]) => first.sync()));
    const [bargaining, waiting, turning] = tables.map(([first]) => first.snapshot);
    expect([bargaining.view.lost, waiting.view.lost]).toEqual([0, 0]);
    expect(bargaining.clock.remainingMs).toBeGreaterThan(40_000);
    expect(waiting.clock).toMatchObject({ paused: true, waitsFor: expect.any(Array) });
    expect(turning.room.seats.filter(({ covered }) => covered)).toEqual([]);
  });
});

describe('a sleep that only the uptime shows, as on Linux', () => {
  async function sleepyTable() {
    const machine = new FakeClock();
    const server = await serve({ clock: new AwakeClock(machine) });
    return { machine, api: server.api, ...(await startTable(server.url, 'deep-sea', 2)) };
  }

  test('ends no turn that had a moment left, nor one that passes before dead sockets are noticed', async () => {
    const { machine, players } = await sleepyTable();
    const coveredAfter = async (ms) => {
      await machine.advance(ms);
      await players[0].sync();
      return players[0].snapshot.room.seats.some(({ covered }) => covered);
    };
    await machine.advance(100);
    must(await players[0].send({ type: 'set-room', turnSeconds: 10 }));
    await machine.advance(9950);
    machine.suspendedMs += 120_000;
    expect([await coveredAfter(1000), await coveredAfter(22_000), await coveredAfter(10_000)]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test.each([
    [2, true],
    [11, false],
  ])('counts towards the life of a seat link: after %i minutes', async (minutes, isGood) => {
    const { machine, api, code, players } = await sleepyTable();
    must(await players[1].send({ type: 'issue-pass', pass: PASS }));
    machine.suspendedMs += minutes * 60_000;
    expect((await api.claim(code, { pass: PASS })).ok).toBe(isGood);
  });
});

describe.skipIf(!faketime).each([-3600, 3600])('a clock that is set by %i s', (seconds) => {
  test('limits nobody, and neither ends nor stretches a timer', async () => {
    const { server, move } = await serverWith('clock', { RATE_LIMIT: 'on' });
    const { code, tokens, players } = await startTable(server.url);
    const [host] = players;
    must(await host.send({ type: 'set-room', turnSeconds: 600 }));
    const raw = await rawSocket(server.url, code, tokens[0]);

    move(seconds);
    must(await raw.send({ type: 'chat', text: 'what time is it?' }));
    must(await host.send({ type: 'pause' }));
    const { chat, clock } = host.snapshot;
    expect(Math.round((chat.at(-1).at - Date.now()) / 3_600_000)).toBe(seconds / 3600);
    expect(clock.remainingMs).toSatisfy((ms) => ms > 540_000 && ms < 600_000);
    await server.stop();
    await server.start();
    expect((await connect(server.url, code)).snapshot.clock).toEqual(clock);
  });

  test('leaves a seat link good, and a nudge fresh', async () => {
    const { server, move } = await serverWith('clock');
    const { code, players } = await seatTable(server.url, 'deep-sea', 3);
    const nudge = () => players[1].send({ type: 'nudge', member: players[0].snapshot.member });
    must(await nudge());
    must(await players[2].send({ type: 'issue-pass', pass: PASS }));
    move(seconds);
    expect((await nudge()).error.reason).toBe('just-nudged');
    expect((await players[1].send({ type: 'stand-in' })).error.params.seconds).toBeLessThanOrEqual(30);
    must(await new Api(server.url).claim(code, { pass: PASS }));
  });
});

test("an unhurried room that was stopped during the bots' turn plays on to a person's, though nobody opens it", async () => {
  const first = await spawnServer({ BOT_DELAY_MS: '60000', ADMIN_KEY: 'key' });
  const { code, players } = await seatTable(first.url, 'deep-sea', 1);
  const [ana] = players;
  for (const order of [{ type: 'set-room', unhurried: true }, { type: 'add-bot' }, { type: 'start' }])
    must(await ana.send(order));
  while (nextMove(ana) !== undefined) await playOne(players);
  ana.close();
  // The operator's list loads no room.
  const entries = async ({ url }) => must(await new Api(url).adminRooms('key')).rooms[0].entries;
  const before = await entries(first);
  await first.stop();

  const second = await spawnServer({ DATA_DIR: first.folder, ADMIN_KEY: 'key' });
  await expect.poll(() => entries(second)).toBeGreaterThan(before);
  await expect
    .poll(async () => must(await new Api(second.url).summary(code)).awaited)
    .toEqual([ana.snapshot.member]);
});
