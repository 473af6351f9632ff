import { expect, test } from 'vitest';
import { PUSHES, roomWithSubscriber } from '../testing/alerts.ts';
import { FakeClock } from '../testing/fake-clock.ts';
import { serve } from '../testing/serve.ts';
import { connect, must, nextMove, playOne, playUntil, seatTable } from '../testing/table.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** It goes in strides that are too short to count as an outage, and runs each timer once in each. */
async function pass(clock, ms) {
  for (let left = ms; left > 0; left -= MINUTE) await clock.jump(MINUTE);
}

/** An unhurried room with a clock of four hours, which everyone has left as Ben's turn began. */
async function leftToBen() {
  const clock = new FakeClock();
  const first = await serve({ clock }, PUSHES);
  const { code, tokens, inbox } = await roomWithSubscriber(first.url, { unhurried: true });
  const players = await Promise.all(tokens.map((token) => connect(first.url, code, token)));
  must(await players[0].send({ type: 'set-room', turnSeconds: 4 * 3600 }));
  must(await players[0].send({ type: 'start' }));
  await players[1].sync();
  await playUntil(players, ({ view }) => view.turn === 1);
  for (const player of players) player.close();
  await expect
    .poll(async () => must(await first.api.room(code)).seats.some(({ connected }) => connected))
    .toBe(false);
  let server = first;
  async function glance() {
    const spectator = await connect(server.url, code);
    spectator.close();
    const { clock: shown, room } = spectator.snapshot;
    return { minutes: shown && Math.round(shown.remainingMs / MINUTE), covered: room.seats[1].covered };
  }
  async function restartAfter(ms) {
    await server.close();
    await clock.jump(ms);
    server = await server.again();
    await clock.advance(0);
  }
  return {
    clock,
    sharing: first.context.sharing,
    inbox,
    glance,
    restartAfter,
    seat: (seat) => connect(server.url, code, tokens[seat]),
  };
}

test('a long clock runs in an empty room, reminds once, and then has a bot cover', async () => {
  const { clock, inbox, glance, seat } = await leftToBen();
  const due = clock.date() + 4 * HOUR;
  await pass(clock, 3 * HOUR - MINUTE);
  await expect.poll(() => inbox.alerts).toMatchObject([{ kind: 'turn' }]);
  await pass(clock, HOUR);
  await expect.poll(() => inbox.alerts.slice(1)).toMatchObject([{ kind: 'reminder', due }]);
  expect(await glance()).toEqual({ minutes: 1, covered: false });
  await pass(clock, 2 * MINUTE);
  await expect.poll(() => inbox.alerts.slice(2)).toMatchObject([{ kind: 'covered' }]);
  await (await seat(0)).until(({ view }) => view.turn === 0);
  await (await seat(1)).until(({ room }) => !room.seats[1].covered);
});

test('it goes on where it was after a restart or a visit', async () => {
  const { clock, glance, restartAfter, seat } = await leftToBen();
  await pass(clock, HOUR);
  await restartAfter(5000);
  await seat(1);
  expect(await glance()).toEqual({ minutes: 180, covered: false });
});

test.each([
  ['the server was stopped', ({ restartAfter }) => restartAfter(30 * HOUR)],
  [
    'the tunnel was down',
    async ({ clock, sharing }) => {
      sharing.state = { status: 'failing' };
      await pass(clock, 5 * HOUR);
      sharing.state = { status: 'off' };
    },
  ],
  ['the machine slept', ({ clock }) => (clock.suspendedMs += 30 * HOUR)],
])('the time for which %s is charged to nobody', async (_, outage) => {
  const room = await leftToBen();
  await pass(room.clock, HOUR);
  await outage(room);
  await pass(room.clock, 10 * MINUTE);
  const { minutes } = await room.glance();
  expect(minutes).toBeGreaterThanOrEqual(170);
  expect(minutes).toBeLessThanOrEqual(172);
  await pass(room.clock, 3 * HOUR);
  expect((await room.glance()).covered).toBe(true);
});

test('a pause holds it', async () => {
  const { clock, glance, seat } = await leftToBen();
  const ana = await seat(0);
  await pass(clock, HOUR);
  must(await ana.send({ type: 'pause' }));
  await pass(clock, 5 * HOUR);
  must(await ana.send({ type: 'resume' }));
  expect(await glance()).toEqual({ minutes: 180, covered: false });
});

test('only an unhurried room has one, of up to a week, and a short clock still does not run there', async () => {
  const { players } = await seatTable((await serve()).url, 'deep-sea', 2);
  const [host] = players;
  const set = (settings) => host.send({ type: 'set-room', ...settings });
  for (const type of ['set-room', 'configure'])
    expect((await host.send({ type, turnSeconds: 3601 })).error).toMatchObject({
      code: 'invalid',
      reason: 'clock-too-long',
    });
  expect((await set({ unhurried: true, turnSeconds: 604_801 })).error.code).toBe('invalid');
  must(await set({ unhurried: true, turnSeconds: 604_800 }));
  must(await host.send({ type: 'configure', game: 'deep-sea', options: {} }));
  must(await host.send({ type: 'start' }));
  must(await set({ name: 'Sunday' }));
  expect(host.snapshot.clock).toMatchObject({ kind: 'turn', totalMs: 604_800_000, paused: false });
  must(await set({ unhurried: false }));
  expect([host.snapshot.room.turnSeconds, host.snapshot.clock]).toEqual([null, null]);
  must(await set({ unhurried: true, turnSeconds: 60 }));
  expect(host.snapshot.clock).toBeNull();
});

test("it also ends a wait in which the game's own timer stands still, and covers for those who have not answered", async () => {
  const clock = new FakeClock();
  const { players } = await seatTable((await serve({ clock })).url, 'dragons-gold');
  const [host] = players;
  must(await host.send({ type: 'set-room', unhurried: true, turnSeconds: 3600 }));
  must(await host.send({ type: 'start' }));
  await Promise.all(players.map((player) => player.sync()));
  while (!host.snapshot.clock.waitsFor) await playOne(players);
  expect(host.snapshot.clock).toMatchObject({ kind: 'turn', totalMs: HOUR, gameMs: 60_000 });
  const { room, view } = host.snapshot;
  while (!players.some((player) => nextMove(player)?.type === 'propose')) await playOne(players);
  const proposer = players.find((player) => nextMove(player)?.type === 'propose');
  must(await proposer.move(nextMove(proposer)));
  await pass(clock, HOUR + MINUTE);
  await host.sync();
  const covered = host.snapshot.log.filter(({ kind }) => kind === 'covered').map(({ name }) => name);
  const others = view.negotiation.seats.filter((seat) => seat !== proposer.snapshot.seat);
  expect(covered.sort()).toEqual(others.map((seat) => room.seats[seat].name).sort());
});

test("a member's log says how much has happened since their last move", async () => {
  const { url, api } = await serve();
  const { code, tokens, players } = await seatTable(url, 'deep-sea', 2);
  must(await players[0].send({ type: 'start' }));
  await players[1].sync();
  for (const seat of [0, 1]) await playUntil(players, ({ view }) => view.turn === seat);
  const seen = players[0].snapshot.log.length;
  await playUntil(players, ({ view }) => view.turn === 0);
  const { log } = players[0].snapshot;
  expect(must(await api.ownLog(code, tokens[0]))).toEqual({ log, sinceMove: log.length - seen });
  expect((await api.ownLog(code, 'guess')).error.code).toBe('unauthorized');
});
