import { RoomClient, socketDial } from '@tableside/client';
import { range } from '@tableside/rules';
import { expect, test, vi } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { rawSocket, refused } from '../testing/raw.ts';
import { later } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { connect, must, nextMove, playOne, playUntil, seatTable, startTable } from '../testing/table.ts';

async function dots(options) {
  const server = await serve(options);
  const table = await startTable(server.url);
  const { phase, view } = table.players[0].snapshot;
  const mover = table.players[view.turn];
  return {
    server,
    ...table,
    mover,
    token: table.tokens[view.turn],
    command: { type: 'move', phase, move: nextMove(mover) },
  };
}
const added = async (client) => (await client.sync(), client.snapshot.view.added.reduce((a, b) => a + b));

test('errors come in the order invalid, forbidden, stale, illegal, and change nothing', async () => {
  const { server, code, players, mover, command } = await dots();
  const watcher = await connect(server.url, code);
  const other = players.find((player) => player !== mover);
  const add = (number) => ({ type: 'add', number });
  expect(await watcher.send({ ...command, phase: 0, move: add(21) })).toEqual(refused('invalid', '1 to 20'));
  expect(await watcher.send({ ...command, phase: 0 })).toEqual(refused('forbidden', 'watching'));
  expect(await other.send({ ...command, phase: 0 })).toEqual(refused('stale'));
  expect(await other.send(command)).toEqual(refused('illegal', 'not your turn'));
  expect(await mover.move(add(mover.snapshot.view.numbers[0]))).toEqual(refused('illegal', 'already hold'));
  expect(await watcher.send({ type: 'chat', text: 'hi' })).toEqual(refused('forbidden'));
  expect(await players[1].send({ type: 'start' })).toEqual(refused('forbidden', 'host'));
  expect([await added(mover), mover.snapshot.phase]).toEqual([0, command.phase]);
});

test('an accepted id counts once: from any socket, after a restart, and in a later match', async () => {
  const { server, code, token, command, players } = await dots();
  const again = async () => (await rawSocket(server.url, code, token)).send({ ...command, id: 'once' });
  expect(await Promise.all([again(), again()])).toEqual([{ ok: true }, { ok: true }]);
  expect(await added(players[0])).toBe(1);
  for (const type of ['abandon', 'start']) must(await players[0].send({ type }));
  await server.close();
  await server.again();
  expect([await again(), await added(players[0])]).toEqual([{ ok: true }, 0]);
});

test.each(['before the move arrives', 'before its acknowledgement'])(
  'with the link cut %s, it is applied once',
  async (when) => {
    const { server, code, token, command, players } = await dots();
    let cuts = 0;
    const client = new RoomClient((events) => {
      const link = socketDial({ url: server.url, code, token })(events);
      const cut = () => events.down();
      const sever = (sent) => (when.includes('arrives') ? queueMicrotask(cut) : link.command(sent, cut));
      return { ...link, command: (sent, reply) => (cuts++ === 0 ? sever(sent) : link.command(sent, reply)) };
    });
    later(() => client.close());
    await client.until();
    const ack = client.move(command.move);
    expect(client.pending).toMatchObject([command]);
    expect([await ack, client.pending, cuts, await added(players[0])]).toEqual([{ ok: true }, [], 2, 1]);
  },
);

test('a click in a tab whose updates were held back is refused, and the tab is refreshed', async () => {
  const { server, code, token, players } = await dots();
  const tab = new RoomClient((events) =>
    socketDial({ url: server.url, code, token })({ ...events, update: () => undefined }),
  );
  later(() => tab.close());
  await tab.until();
  // A whole lap later it is this player's turn again, so the old click would be legal.
  for (let move = 0; move < 4; move++) await playOne(players);
  expect(await tab.move(nextMove(players[tab.snapshot.seat]))).toEqual(refused('stale'));
  await tab.until(({ phase }) => phase === players[0].snapshot.phase);
  expect(await added(tab)).toBe(4);
});

test('pushes alone keep a client equal to a fresh snapshot, and the phase never repeats', async () => {
  const { url } = await serve();
  const { code, players } = await seatTable(url, 'deep-sea', 2);
  const watcher = await connect(url, code);
  const phases = [];
  watcher.subscribe(() => phases.at(-1) !== watcher.snapshot.phase && phases.push(watcher.snapshot.phase));
  for (let match = 0; match < 2; match++) {
    must(await players[0].send({ type: 'start' }));
    await players[1].sync();
    await playUntil(players, ({ winners }) => winners);
  }
  const pushed = await watcher.until(({ room }) => room.history.length === 2);
  await watcher.sync();
  expect(pushed).toEqual(watcher.snapshot);
  expect(phases).toEqual(range(phases.length).map((step) => phases[0] + step));
});

test('a thousand spectators cost one view, and the next is refused', async () => {
  const { server, code, mover, command } = await dots();
  const room = must(await server.context.rooms.find(code));
  const update = vi.fn();
  for (let count = 0; count < 1000; count++)
    await room.enter({ identity: null, open: true, snapshot: vi.fn(), update, dismiss: vi.fn() });
  await expect(rawSocket(server.url, code)).rejects.toEqual(refused('forbidden', '1000 spectators').error);
  await mover.sync();
  const view = vi.spyOn(room.state.match.game, 'view');
  later(() => view.mockRestore());
  update.mockClear();
  must(await mover.send(command));
  expect([
    view.mock.calls.filter(([, viewer]) => viewer === 'spectator').length,
    update.mock.calls.length,
  ]).toEqual([1, 1000]);
});

async function negotiating(count, env) {
  const clock = new FakeClock();
  const server = await serve({ clock }, env);
  for (;;) {
    const table = await startTable(server.url, 'dragons-gold', 6);
    await playUntil(table.players, ({ view, winners }) => view.negotiation?.seats.length >= count || winners);
    const { negotiation } = table.players[0].snapshot.view;
    if (negotiation)
      return {
        clock,
        server,
        ...table,
        negotiation,
        parties: negotiation.seats.map((seat) => table.players[seat]),
      };
  }
}

test('an outage costs nobody a treasure, and the server still owns the timer afterwards', async () => {
  const { clock, server, players, negotiation } = await negotiating(2);
  const { lost } = players[0].snapshot.view;
  await clock.advance(40_000);
  await server.close();
  await clock.jump(120_000);
  await server.again();
  await expect
    .poll(() =>
      players.every(
        ({ status, snapshot }) =>
          status === 'online' && snapshot.room.seats.every(({ connected }) => connected),
      ),
    )
    .toBe(true);
  await players[0].sync();
  expect(players[0].snapshot).toMatchObject({
    view: { negotiation, lost },
    clock: { remainingMs: 60_000, paused: false },
  });
  await clock.advance(60_000);
  await players[0].until(({ view }) => view.lost > lost);
});

test('nor does a store that fails while the sand runs', async () => {
  const { clock, server, parties, negotiation } = await negotiating(2);
  const append = vi.spyOn(server.context.services.store, 'append').mockRejectedValue(new Error('Disk full'));
  await clock.advance(65_000);
  append.mockRestore();
  await clock.advance(1000);
  await parties[0].sync();
  expect(parties[0].snapshot.view.negotiation).toEqual(negotiation);
  expect(parties[0].remainingMs()).toBeGreaterThan(55_000);
});

test('a person who never stops moving stones cannot keep the bots silent', async () => {
  const { clock, players, parties, negotiation } = await negotiating(2, { BOT_DELAY_MS: '800' });
  must(await parties[1].send({ type: 'stand' }));
  for (let second = 0; second < 8; second++) {
    const shares = players.map((_, seat) => (seat === negotiation.seats[second % 2] ? negotiation.pile : {}));
    must(await parties[0].move({ type: 'propose', shares }));
    await clock.advance(1000);
  }
  await parties[0].sync();
  const byBot = parties[0].snapshot.log.slice(-9).filter(({ seat }) => seat === negotiation.seats[1]);
  expect(byBot).not.toEqual([]);
});

test('agreements at the same moment all count, and none carries over to a changed split', async () => {
  const { parties, negotiation } = await negotiating(4);
  const [three, fourth] = [parties.slice(0, 3), parties[3]];
  const allTo = (seat) => ({
    type: 'propose',
    shares: range(6).map((other) => (other === seat ? negotiation.pile : {})),
  });
  const look = async () => (await fourth.sync(), fourth.snapshot.view.negotiation);
  const agree = (deal) => three.map((party) => party.move({ type: 'agree', deal }));
  must(await fourth.move(allTo(negotiation.seats[0])));
  expect(await Promise.all(agree((await look()).deal))).toEqual(Array(3).fill({ ok: true }));
  expect((await look()).agreed).toHaveLength(3);

  must(await fourth.move(allTo(negotiation.seats[1])));
  const { deal } = await look();
  await Promise.all([...agree(deal), fourth.move(allTo(negotiation.seats[3]))]);
  expect(await Promise.all(agree(deal))).toEqual(Array(3).fill(refused('stale')));
  expect((await look()).agreed).toEqual([]);
});

test('after a pause, a reload and a new spectator see the same frozen time', async () => {
  const { clock, server, code, tokens, players, parties } = await negotiating(2);
  await clock.advance(15_000);
  must(await players[0].send({ type: 'pause' }));
  await clock.advance(300_000);
  for (const client of [await connect(server.url, code, tokens[1]), await connect(server.url, code)]) {
    expect([client.snapshot.room.paused, client.snapshot.clock.paused, client.remainingMs()]).toEqual([
      true,
      true,
      45_000,
    ]);
  }
  expect(await parties[0].move({ type: 'propose', shares: [] })).toEqual(refused('illegal', 'paused'));
  must(await players[0].send({ type: 'resume' }));
  expect(players[0].snapshot.clock).toMatchObject({ remainingMs: 45_000, paused: false });
});
