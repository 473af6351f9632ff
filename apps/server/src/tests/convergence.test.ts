import { RoomClient } from '@tableside/client';
import { games } from '@tableside/games';
import { quickRandom, range, usualSeats } from '@tableside/rules';
import { expect, test, vi } from 'vitest';
import { join, requestSeat } from '../rooms/admission.ts';
import { NOBODY } from '../rooms/model/presence.ts';
import { roomOf } from '../rooms/model/projection.ts';
import { viewerOf } from '../rooms/model/state.ts';
import { timeLeft } from '../rooms/model/timer.ts';
import { RoomLog } from '../rooms/stored/room-log.ts';
import { later } from '../testing/scratch.ts';
import { SimulatedCluster } from '../testing/simulation/cluster.ts';
import { must, NAMES } from '../testing/table.ts';

/** A seed that has ever failed stays in this list. */
const KEPT_SEEDS = [215];
const SEEDS = [...new Set([...KEPT_SEEDS, ...range(Number(process.env.SIMULATIONS ?? 9))])];

const TICK_MS = 100;
/** Each of the larger faults strikes at these ticks. A sleep may be over a minute long. */
const MISHAPS = {
  restart: [200, 1250, 1750],
  sleep: [450],
  'clock step': [100, 190, 1200, 1700],
  partition: [1300],
};
/** These store nothing if the room is already as they ask. */
const MAY_CHANGE_NOTHING = ['set-room', 'make-host'];

/** What is wrong with an entry by which time ran out or someone was taken to be away, given what was true then. */
function injusticeOf(state, { event, by }, { at, wokeAt, connectedSince }) {
  const isTimeUp =
    event.type === 'timed-out' || (event.type === 'covered' && !by && state.timer.kind === 'turn');
  if (isTimeUp && (timeLeft(state, at) > 0 || wokeAt > state.timer.since)) return 'The time was not up';
  const away = [
    ...(event.type === 'pass-issued' && !event.own ? [event.member] : []),
    ...(event.type === 'hosted' && event.meanwhile && !by ? [state.room.host] : []),
    ...(event.type === 'covered' && !by && !isTimeUp ? event.members : []),
  ];
  // Word of someone who has only just come may still be on its way.
  return away.some((member) => connectedSince.get(member) < at - 3000) ? 'They were there' : undefined;
}

test.each(SEEDS)(
  'seed %i: a storm is fair to everyone, and after it every client agrees with the log',
  async (seed) => {
    const random = quickRandom(seed);
    const bytes = vi
      .spyOn(crypto, 'getRandomValues')
      .mockImplementation((array) => array.map(() => random.below(256)));
    later(() => bytes.mockRestore());
    const game = games[seed % games.length];
    const servers = 1 + (seed % 2);
    const server = new SimulatedCluster(random, servers);
    const { code, token } = must(await server.rooms.create({ game: game.id, name: 'Ana' }));
    const tokens = [token];
    for (const name of NAMES.slice(1, usualSeats(game) - 1))
      tokens.push(must(await join(must(await server.rooms.find(code)), { name, key: name })).token);
    const live = must(await server.rooms.find(code));
    must(await join(live, { name: 'Zed', role: 'spectator', key: 'Zed' }));
    const stranger = live.state.room.members.at(-1).id;
    must(await requestSeat(live, { member: stranger, key: 'another Zed' }));
    // Ana has two tabs, one seat is a bot's, and one client only watches, let in by Ana's token.
    const clients = [...tokens, token, undefined].map(
      (held) => new RoomClient(server.dial(code, held, token), server.clock),
    );
    await server.clock.advance(3000);
    void clients[0].send({ type: 'add-bot', level: 'easy' });

    function aboutTheRoom({ seats, requests, barred }) {
      const { member } = random.pick(seats);
      return random.pick([
        { type: 'nudge', member },
        { type: 'cover', member },
        { type: 'return' },
        { type: 'make-host', member },
        { type: 'issue-pass', member, pass: `${random.below(2 ** 32)}`.padEnd(22, 'p') },
        {
          type: 'set-room',
          name: `Room ${random.below(9)}`,
          unhurried: random.chance(0.3),
          private: random.chance(0.5),
          turnSeconds: random.pick([null, 30]),
        },
        { type: 'renew-invite' },
        { type: 'remove', member: stranger, keepResults: true },
        { type: 'readmit', member: barred[0]?.member ?? '' },
        { type: 'answer-request', request: requests[0]?.id ?? '', granted: random.chance(0.5) },
      ]);
    }

    /** A clock is running when a server falls asleep, and the host goes after seats while one is cut off. */
    function provocationAt(tick, { seats, turnSeconds, unhurried }) {
      const since = (fault) => tick - MISHAPS[fault][0];
      if (since('sleep') > -50 && since('sleep') <= 0 && (unhurried || !turnSeconds))
        return { type: 'set-room', unhurried: false, turnSeconds: 30 };
      if (since('partition') > 0 && since('partition') < 350 && random.chance(0.2))
        return {
          type: 'issue-pass',
          member: random.pick(seats).member,
          pass: `${random.below(2 ** 32)}`.padEnd(22, 'p'),
        };
      return undefined;
    }

    const answers = [];
    function act(client, tick) {
      const { room, seat, view, host } = client.snapshot;
      if (client.pending.length > 0 || seat === null) return;
      // Everyone is thinking, so their links outlast the sleep, and no move beats the clock as the server wakes.
      if (Math.abs(tick - MISHAPS.sleep[0]) < 20 || server.isAsleep) return;
      // A link that dropped the start of the match has no view until it is cut.
      const move = room.status === 'playing' && view ? game.randomMove(view, seat, random) : undefined;
      let order = move && { type: 'move', phase: client.snapshot.phase, move };
      if (host && room.status !== 'playing') order = { type: 'start' };
      if (random.chance(0.03)) order = { type: 'chat', text: 'hello' };
      if (random.chance(0.06)) order = aboutTheRoom(room);
      if (host) order = provocationAt(tick, room) ?? order;
      if (!order) return;
      const answer = client.send(order);
      const { id } = client.pending[0];
      void answer.then((ack) => answers.push({ id, type: order.type, ack }));
    }

    server.stormy = true;
    for (let tick = 0; tick < 1900; tick++) {
      for (const client of clients) act(client, tick);
      for (const [fault, ticks] of Object.entries(MISHAPS)) if (ticks.includes(tick)) server.suffer(fault);
      await server.clock.advance(TICK_MS);
    }
    server.stormy = false;
    await server.clock.advance(30_000);
    for (const client of clients) void client.send({ type: 'pause' });
    await server.clock.advance(30_000);

    const bodies = await server.store.read(code, 0);
    const log = new RoomLog(code, games);
    for (const [position, body] of bodies.entries()) {
      const truth = server.truths[position];
      if (position > 0) expect(injusticeOf(log.state, JSON.parse(body), truth), body).toBeUndefined();
      log.replay(body, () => truth.at);
    }
    const { room, match, phase } = log.state;
    for (const { snapshot, pending, status } of clients) {
      const viewer = viewerOf(room, snapshot.member);
      expect([status, pending]).toEqual(['online', []]);
      expect([snapshot.view, snapshot.phase, snapshot.chat, snapshot.log]).toEqual([
        game.view(match.state, viewer),
        phase,
        log.chat,
        log.cuesFor(viewer),
      ]);
      expect(snapshot.room).toEqual(clients[0].snapshot.room);
      expect({ ...snapshot.room, seats: [], spectators: 0 }).toEqual({
        ...roomOf(log.state, NOBODY),
        seats: [],
      });
    }
    const ids = bodies.map((body) => JSON.parse(body).by?.[1]);
    for (const { id, type, ack } of answers) {
      const allowed = !ack.ok ? [0] : MAY_CHANGE_NOTHING.includes(type) ? [0, 1] : [1];
      expect(allowed, JSON.stringify([type, ack])).toContain(ids.filter((stored) => stored === id).length);
    }

    expect(bodies.filter((body) => body.startsWith('{"v":3')).length).toBeGreaterThan(5);
    expect(server.errors).toEqual([]);
    expect(bodies.filter((body) => body.includes('"moved"')).length).toBeGreaterThan(80);
    expect(Object.keys(server.faults).sort()).toEqual([
      'clock step',
      'cut',
      'dropped',
      'partition',
      'repeated',
      'restart',
      'sleep',
      'write refused',
      'write unconfirmed',
    ]);
  },
);
