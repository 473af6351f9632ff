import { LIMITS } from '@tableside/protocol';
import { range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { rawSocket, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import {
  autoplay,
  connect,
  must,
  nextMove,
  playOne,
  openRoom,
  playUntil,
  seatTable,
  startTable,
} from '../testing/table.ts';

const PASS = 'a-secret-that-is-long-enough';
const memberIn = (client, seat) => client.snapshot.room.seats[seat].member;
const names = ({ snapshot }) => snapshot.room.seats.map(({ name }) => name);
const notices = ({ snapshot }) => snapshot.log.flatMap(({ kind }) => kind ?? []);

test('one person and three bots play a whole match', async () => {
  const [host] = (await seatTable((await serve()).url, 'dots', 1, { games: 2 })).players;
  expect(await host.send({ type: 'start' })).toEqual(refused('illegal', 'needs 4 players'));
  for (const level of ['easy', 'strong', undefined]) must(await host.send({ type: 'add-bot', level }));
  expect(await host.send({ type: 'add-bot' })).toEqual(refused('illegal', 'full'));
  must(await host.send({ type: 'start' }));
  autoplay(host);
  expect((await host.until(({ winners }) => winners)).view.results).toHaveLength(2);
});

test('the log says when the game, its options or the turn clock change', async () => {
  const [host, ben] = (await seatTable((await serve()).url, 'dots', 2)).players;
  for (const change of [{ game: 'dragons-gold' }, { options: { cards: false } }, { turnSeconds: 30 }, {}])
    must(await host.send({ type: 'configure', ...change }));
  await ben.sync();
  expect(ben.snapshot.log.slice(-3)).toMatchObject([
    { kind: 'game-changed', name: expect.stringContaining('Dragon') },
    { kind: 'options-changed' },
    { kind: 'turn-clock-on' },
  ]);
});

test('one link lasts the evening: another game, other seats, an abandoned match and the history', async () => {
  const { url, api } = await serve();
  const { code, players } = await startTable(url, 'deep-sea', 5);
  const [host] = players;
  expect(await host.send({ type: 'configure', game: 'dots' })).toEqual(
    refused('illegal', 'Finish or abandon'),
  );
  await playUntil(players, ({ winners }) => winners);
  must(await players[1].send({ type: 'stand' }));
  expect(players[1].snapshot).toMatchObject({ seat: null, room: { status: 'lobby' } });
  must(await host.send({ type: 'sit', member: players[1].snapshot.member }));
  must(await host.send({ type: 'configure', game: 'dots', options: { rules: 'hunt' } }));
  expect([names(host), host.snapshot.view, host.snapshot.room.guests[0].name]).toEqual([
    ['Ana', 'Cleo', 'Dev', 'Elif'],
    null,
    'Ben',
  ]);
  const orders = new Set();
  for (let count = 0; count < 10; count++)
    orders.add((must(await host.send({ type: 'shuffle' })), names(host).join()));
  expect(orders.size).toBeGreaterThan(1);
  for (const type of ['start', 'abandon']) must(await host.send({ type }));
  expect(host.snapshot.room).toMatchObject({
    status: 'lobby',
    history: [
      { game: 'deep-sea', result: { scores: { length: 5 } } },
      { game: 'dots', result: null },
    ],
  });
  expect([(await api.record(code, 1)).ok, await api.record(code, 2)]).toEqual([
    true,
    refused('not-found', 'abandoned'),
  ]);
});

test('chat keeps its last 100 lines, and the host can mute and lock', async () => {
  const { url, api } = await serve();
  const {
    code,
    players: [host, ben],
  } = await seatTable(url, 'dots', 2);
  await Promise.all(range(101).map((line) => ben.send({ type: 'chat', text: `<i>${line}` })));
  expect(await ben.send({ type: 'chat', text: 'a'.repeat(501) })).toEqual(refused('invalid', '500'));
  await host.sync();
  expect([host.snapshot.chat.length, host.snapshot.chat[0]]).toMatchObject([
    100,
    { name: 'Ben', text: '<i>1' },
  ]);
  must(await host.send({ type: 'mute', member: memberIn(host, 1), muted: true }));
  expect(await ben.send({ type: 'chat', text: 'hi' })).toEqual(refused('forbidden', 'muted'));
  must(await host.send({ type: 'lock', locked: true }));
  expect(await api.join(code, { name: 'Cleo' })).toEqual(refused('forbidden', 'locked'));
});

test('a removed player is cut off at once, and a bot takes the seat', async () => {
  const { url } = await serve();
  const {
    code,
    tokens,
    players: [host, ben],
  } = await startTable(url, 'deep-sea', 2);
  must(await host.send({ type: 'remove', member: memberIn(host, 1) }));
  await expect(ben.until(() => false)).rejects.toThrow('removed you');
  await expect(rawSocket(url, code, tokens[1])).rejects.toMatchObject({ code: 'unauthorized' });
  autoplay(host);
  expect((await host.until(({ winners }) => winners)).room.seats[1].bot).toBe(true);
});

test.each(['in the lobby', 'after a match'])('when the host goes %s, hosting passes on', async (when) => {
  const clock = new FakeClock();
  const { players } = await (when.includes('lobby') ? seatTable : startTable)(
    (await serve({ clock })).url,
    'deep-sea',
    2,
  );
  await playUntil(players, ({ room }) => room.status !== 'playing');
  players[0].close();
  await players[1].until(({ room }) => !room.seats[0].connected);
  await clock.advance(LIMITS.hostAfterMs - 1);
  expect(await players[1].send({ type: 'start' })).toEqual(refused('forbidden'));
  await clock.advance(1);
  expect(await players[1].send({ type: 'start' })).toEqual({ ok: true });
});

test('the creator is host again on returning, and everyone is told both times', async () => {
  const clock = new FakeClock();
  const { url } = await serve({ clock });
  const {
    code,
    tokens,
    players: [ana, ben],
  } = await seatTable(url, 'dots', 2);
  ana.close();
  await ben.until(({ room }) => !room.seats[0].connected);
  await clock.advance(LIMITS.hostAfterMs);
  await ben.until(({ host }) => host);
  const back = await connect(url, code, tokens[0]);
  await clock.advance(1);
  await back.until(({ host }) => host);
  expect(notices(back).slice(-2)).toEqual(['standing-in', 'hosting']);
});

test('with the turn clock on, a bot finishes the negotiation of someone who drops out', async () => {
  const clock = new FakeClock();
  const { players } = await startTable((await serve({ clock })).url, 'dragons-gold', 3);
  must(await players[0].send({ type: 'set-room', turnSeconds: 60 }));
  await playUntil(players, ({ view }) => view.negotiation);
  const seat = players[0].snapshot.view.negotiation.seats.at(-1);
  players.splice(seat, 1)[0].close();
  await players[0].until(({ room }) => !room.seats[seat].connected);
  await clock.advance(LIMITS.coverAfterMs + 1);
  const { room, view } = await players[0].until((snapshot) => snapshot.view.negotiation.changes[seat] > 0);
  expect([room.seats[seat].covered, view.lost]).toEqual([true, 0]);
});

test.each([
  [1, true, true],
  [1, undefined, false],
  [2, true, false],
])(
  'with %i people among bots, and newcomer %s, it is %s that a treasure waits',
  async (people, newcomer, waits) => {
    const clock = new FakeClock();
    const { players } = await seatTable((await serve({ clock })).url, 'dragons-gold', people);
    const [host] = players;
    for (const order of [{ type: 'add-bot' }, { type: 'add-bot' }, { type: 'start', newcomer }])
      must(await host.send(order));
    for (let move = 0; move < 200 && !host.snapshot.view.negotiation?.seats.includes(0); move++) {
      await clock.advance(2000);
      await Promise.all(players.map((player) => player.sync()));
      if (!host.snapshot.view.negotiation && players.some((player) => nextMove(player)))
        await playOne(players);
    }
    const { phase } = host.snapshot;
    await clock.advance(70_000);
    await host.sync();
    expect([host.snapshot.phase === phase, host.snapshot.clock?.waitsFor !== undefined]).toEqual([
      waits,
      waits,
    ]);
  },
);

test("an unhurried room's treasure waits at no cost, for open pages too, until someone starts the clock", async () => {
  const clock = new FakeClock();
  const { url, context } = await serve({ clock });
  const { code, players } = await startTable(url, 'dragons-gold', 3, { negotiationSeconds: 30 });
  must(await players[0].send({ type: 'set-room', unhurried: true }));
  await playUntil(players, ({ view }) => view.negotiation);
  const { phase, view } = players[0].snapshot;
  const [starter, absent] = view.negotiation.seats.map((seat) => players[seat]);
  const length = async () => (await context.services.store.read(code, 0)).length;
  const before = await length();
  await clock.advance(240_000);
  expect(await length()).toBe(before);
  expect(starter.snapshot.clock.waitsFor).toEqual(
    view.negotiation.seats.map((seat) => memberIn(starter, seat)),
  );

  absent.close();
  expect(await starter.send({ type: 'start-clock', phase: phase - 1 })).toEqual(refused('stale'));
  must(await starter.send({ type: 'start-clock', phase }));
  await clock.advance(29_999);
  await starter.sync();
  expect([starter.snapshot.view.lost, starter.snapshot.clock.paused]).toEqual([0, false]);
  await clock.advance(1);
  await starter.until((snapshot) => snapshot.view.lost > 0);
});

test('among bots in an unhurried room, a person can take a day over a negotiation and still make the deal', async () => {
  const clock = new FakeClock();
  const [ana] = (await seatTable((await serve({ clock })).url, 'dragons-gold', 1)).players;
  for (const type of ['add-bot', 'add-bot']) must(await ana.send({ type }));
  must(await ana.send({ type: 'set-room', unhurried: true }));
  must(await ana.send({ type: 'start' }));
  async function playTo(done) {
    while (!done(ana.snapshot.view)) {
      const move = nextMove(ana);
      await (move ? ana.move(move) : clock.advance(50));
      await ana.sync();
    }
  }
  await playTo(({ negotiation }) => negotiation?.seats.includes(0));
  const { kill } = ana.snapshot.view;
  await clock.advance(10_000);
  await clock.jump(86_400_000);
  await clock.advance(10_000);
  await ana.sync();
  expect(ana.snapshot.view).toMatchObject({ step: 'negotiate', kill: { id: kill.id } });
  await playTo(({ step }) => step !== 'negotiate');
  expect(ana.snapshot.view.lost).toBe(0);
});

test('a player leaves in game 7, a bot covers, and seat and score come back', async () => {
  const clock = new FakeClock();
  const { url } = await serve({ clock });
  const { code, tokens, players } = await startTable(url, 'dots', 4, { rules: 'hunt' });
  await playUntil(players, ({ view }) => view.game === 7 && view.turn === 3);
  const cover = { type: 'cover', member: memberIn(players[0], 3) };
  const { points, numbers } = players[3].snapshot.view;
  expect(await players[1].send(cover)).toEqual(refused('illegal', 'still here'));
  players.pop().close();
  await players[1].until(({ room }) => !room.seats[3].connected);
  expect(await players[1].send(cover)).toEqual(refused('illegal', 'only just'));
  await clock.advance(LIMITS.coverAfterMs);
  must(await players[1].send(cover));
  await clock.advance(1);
  expect((await players[0].until(({ view }) => view.turn === 0)).room.seats[3]).toMatchObject({
    covered: true,
    bot: false,
  });
  const back = await (await connect(url, code, tokens[3])).until(({ room }) => !room.seats[3].covered);
  expect([back.seat, back.view.points, back.view.numbers.slice(0, -1)]).toEqual([3, points, numbers]);
});

test('when the turn clock runs out a bot covers, until the player moves again', async () => {
  const clock = new FakeClock();
  const { players } = await startTable((await serve({ clock })).url);
  must(await players[0].send({ type: 'configure', turnSeconds: 30 }));
  const { turn } = players[0].snapshot.view;
  expect(players[0].snapshot.clock).toMatchObject({ remainingMs: 30_000, kind: 'turn' });
  await clock.advance(30_000);
  await Promise.all(players.map((player) => player.until(({ view }) => view.turn !== turn)));
  expect(players[0].snapshot.room.seats.map(({ covered }) => covered)).toEqual(
    range(4).map((seat) => seat === turn),
  );
  await playUntil(players, ({ view }) => view.turn === turn);
  must(await players[turn].move(nextMove(players[turn])));
  expect(notices(players[turn]).slice(-2)).toEqual(['covered', 'returned']);
});

test('a room with no person in it stands still', async () => {
  const clock = new FakeClock();
  const { url } = await serve({ clock }, { BOT_DELAY_MS: '100' });
  const {
    code,
    players: [host],
  } = await seatTable(url, 'deep-sea', 1);
  for (const type of ['stand', 'add-bot', 'add-bot', 'start']) must(await host.send({ type }));
  const watcher = await connect(url, code);
  host.close();
  const { phase } = await watcher.until(({ room }) => !room.guests[0].connected);
  await clock.advance(60_000);
  await watcher.sync();
  expect(watcher.snapshot.phase).toBe(phase);
});

test('a pass moves a seat once, in sight of everyone, and expires', async () => {
  const clock = new FakeClock();
  const { url, api } = await serve({ clock });
  const {
    code,
    players: [host, ben, cleo],
  } = await startTable(url);
  const forBen = { type: 'issue-pass', pass: PASS, member: memberIn(host, 1) };
  expect(await cleo.send(forBen)).toEqual(refused('forbidden'));
  expect(await host.send(forBen)).toEqual(refused('illegal', 'still here'));
  must(await ben.send(forBen));
  const claimed = must(await api.claim(code, { pass: PASS, key: 'phone' }));
  expect([
    must(await api.claim(code, { pass: PASS, key: 'phone' })),
    await api.claim(code, { pass: PASS }),
  ]).toEqual([claimed, refused('unauthorized', 'used')]);
  await expect(ben.until(() => false)).rejects.toThrow('another device');

  await host.until(({ room }) => !room.seats[1].connected);
  expect(await host.send(forBen)).toEqual(refused('illegal', 'only just'));
  await clock.advance(LIMITS.coverAfterMs);
  must(await host.send({ ...forBen, pass: `${PASS}2` }));
  expect(notices(host).slice(-3)).toEqual(['pass-issued', 'moved-device', 'pass-issued']);
  const back = await connect(url, code, claimed.token);
  expect(await api.claim(code, { pass: `${PASS}2` })).toEqual(refused('forbidden', 'back in their seat'));
  await clock.jump(LIMITS.passLifeMs);
  expect(await api.claim(code, { pass: `${PASS}2` })).toEqual(refused('unauthorized', 'expired'));
  expect(back.snapshot.view.numbers).toEqual(ben.snapshot.view.numbers);
});

test('a program that joins as a bot is shown as one, in the room and in the record, and plays for itself', async () => {
  const server = await serve();
  const { code, tokens } = await openRoom(server.url, 'deep-sea', 1);
  const { token } = must(await server.api.join(code, { name: 'Robin', bot: true }));
  await server.close();
  const { url, api } = await server.again();
  expect(must(await api.room(code)).seats[1]).toMatchObject({ bot: true, level: null, connected: false });
  const players = await Promise.all([...tokens, token].map((each) => connect(url, code, each)));
  must(await players[0].send({ type: 'start' }));
  await players[1].sync();
  await playUntil(players, ({ winners }) => winners);
  expect(must(await api.record(code, 1)).players.map(({ bot }) => bot)).toEqual([false, true]);
});
