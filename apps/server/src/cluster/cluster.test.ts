import { Api } from '@tableside/client';
import { games } from '@tableside/games';
import { LIMITS } from '@tableside/protocol';
import { usualSeats } from '@tableside/rules';
import { createClient } from 'redis';
import { describe, expect, test } from 'vitest';
import { PUSHES, roomWithSubscriber } from '../testing/alerts.ts';
import { spawnServer } from '../testing/daemon.ts';
import { playOn } from '../testing/endless.ts';
import { findProgram } from '../testing/programs.ts';
import { rawSocket, refused } from '../testing/raw.ts';
import { later } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { startNginx, startPostgres, startRedis } from '../testing/services.ts';
import { SkippingClock } from '../testing/skipping-clock.ts';
import { autoplay, connect, must, playOne, playUntil, seatTable, startTable } from '../testing/table.ts';

const [initdb, redisServer, nginx] = ['postgres', 'redis', 'nginx'].map(findProgram);

async function clusterOf(start) {
  const [postgres, redis] = await Promise.all([startPostgres(initdb), startRedis(redisServer)]);
  const env = {
    DATABASE_URL: postgres.url,
    REDIS_URL: redis.url,
    TRUST_PROXY: '1',
    ADMIN_KEY: 'key',
    ...PUSHES,
  };
  const servers = await Promise.all([1, 2, 3].map(() => start(env)));
  return { postgres, redis, servers, urls: servers.map(({ url }) => url) };
}

/** Three processes, which can be killed. */
const processes = () => clusterOf(spawnServer);

/** Three servers in this process, on a clock that can skip. They have had time to hear each other. */
async function cluster() {
  const clock = new SkippingClock();
  const started = await clusterOf((env) => serve({ clock }, env));
  await skipUntil(clock, () => started.servers.every(({ context }) => context.services.relay.knowsPresence));
  return { ...started, clock };
}

async function skipUntil(clock, isDone) {
  await expect.poll(async () => (await clock.skip(500), isDone()), { timeout: 30_000 }).toBeTruthy();
}

const gauge = async ({ url }, name) =>
  Number(new RegExp(`^tableside_${name} (\\d+)`, 'm').exec(await (await fetch(`${url}/metrics`)).text())[1]);

describe.skipIf(!initdb || !redisServer || !nginx)('three servers', () => {
  test('a table split across them shares moves, presence, chat, its clock and its bots, each once', async () => {
    const { urls, clock } = await cluster();
    const { code, tokens, players } = await seatTable(urls, 'dragons-gold', 3, { negotiationSeconds: 10 });
    const everyone = (check) => Promise.all(players.map((player) => player.until(check)));
    const watcher = await connect(urls[2], code);
    await everyone(({ room }) => room.spectators === 1 && room.seats.every(({ connected }) => connected));
    const twice = await Promise.all(
      urls.map(async (url) =>
        (await rawSocket(url, code, tokens[1])).send({ id: 'same', type: 'chat', text: 'hello' }),
      ),
    );
    expect(twice).toEqual(urls.map(() => ({ ok: true })));
    watcher.close();
    must(await players[0].send({ type: 'start' }));
    await everyone(({ room, view }) => room.spectators === 0 && view);

    await playUntil(players, ({ view }) => view.negotiation);
    await clock.skip(10_000);
    await everyone(({ view }) => view.lost > 0);
    const hands = players.slice(0, 2).map((player) => autoplay(player));
    must(await players[2].send({ type: 'stand' }));
    const ends = await everyone(({ winners }) => winners);
    const { inputs } = must(await new Api(urls[1]).record(code, 1));
    expect(inputs.filter(({ timeout }) => timeout)).toHaveLength(1);
    expect(hands[0].accepted.length).toBeGreaterThan(5);
    for (const { chat, view } of ends) expect([chat.length, view.scores]).toEqual([1, ends[0].view.scores]);
  });

  test('they have one push key, send each alert once, and know who is looking on another', async () => {
    const { urls, servers, clock } = await cluster();
    const keys = await Promise.all(urls.map(async (url) => must(await new Api(url).server()).pushKey));
    expect(new Set(keys).size).toBe(1);
    const { code, tokens, inbox } = await roomWithSubscriber(urls[2], { unhurried: true });
    const players = await Promise.all(tokens.map((token, seat) => connect(urls[seat], code, token)));
    const [ana, ben] = players;
    await connect(urls[2], code);
    await ana.until(({ room }) => room.seats[1].connected);
    must(await ana.send({ type: 'set-room', turnSeconds: 86_400 }));
    must(await ana.send({ type: 'start' }));
    await ben.sync();
    for (const seat of [0, 1]) await playUntil(players, ({ view }) => view.turn === seat);
    await clock.skip(11_000);
    expect(inbox.tries).toBe(0);
    ben.setLooking(false);
    await skipUntil(clock, () => inbox.alerts.length > 0);
    await clock.skip(11_000);
    expect(inbox.alerts).toMatchObject([{ kind: 'turn', room: code }]);
    const uptimes = await servers[0].context.services.store.select(['SELECT began FROM uptimes', []]);
    expect(uptimes).not.toEqual([]);
  });

  test("a room's privacy, its requests, its bars and its host's role hold on all of them", async () => {
    const { urls, servers, clock } = await cluster();
    const apis = urls.map((url) => new Api(url));
    const {
      code,
      tokens,
      players: [ana, ben, cleo],
    } = await seatTable(urls, 'deep-sea', 3);
    const watcher = await connect(urls[2], code);
    must(await ana.send({ type: 'set-room', private: true }));
    for (const api of apis) expect(await api.room(code)).toEqual(refused('forbidden'));
    await expect(watcher.until(() => false)).rejects.toThrow('private');
    const old = ana.snapshot.room.invite;
    must(await ana.send({ type: 'remove', member: cleo.snapshot.member }));
    await expect(connect(urls[1], code, undefined, old)).rejects.toThrow('private');
    await expect(cleo.until(() => false)).rejects.toThrow('removed');
    await expect(connect(urls[1], code, tokens[2])).rejects.toThrow('removed');

    const { invite } = ana.snapshot.room;
    must(await apis[0].join(code, { name: 'Dev', invite }));
    ana.close();
    await skipUntil(clock, () => ben.snapshot.host);
    await skipUntil(clock, () => servers[1].context.services.relay.knowsPresence);
    const { member } = ben.snapshot.room.seats[2];
    const { token, request } = must(await apis[2].requestSeat(code, { member, invite }));
    must(await ben.send({ type: 'answer-request', request, granted: true }));
    expect((await connect(urls[2], code, token)).snapshot.member).toBe(member);
    await (await connect(urls[2], code, tokens[0])).until(({ host }) => host);
    await ben.until(({ host }) => !host);
  });

  test('a hung Redis is noticed, and meanwhile nobody is taken to be away', async () => {
    const { urls, servers, redis } = await processes();
    const {
      code,
      tokens,
      players: [ana, ben],
    } = await startTable(urls, 'deep-sea', 2);
    const takeSeat = () =>
      ana.send({ type: 'issue-pass', member: ben.snapshot.member, pass: 'p'.repeat(22) });
    ben.close();
    await ana.until(({ room }) => !room.seats[1].connected);
    redis.child.kill('SIGSTOP');
    await connect(urls[1], code, tokens[1]);
    await expect.poll(() => servers[0].output).toContain('Redis does not answer');
    expect((await takeSeat()).error.reason).toBe('presence-unknown');
    redis.child.kill('SIGCONT');
    await ana.until(({ room }) => room.seats[1].connected);
    expect((await takeSeat()).error.reason).toBe('still-here');
  });

  test.each(['with', 'without'])(
    'a room that is deleted %s Redis is gone from every server, and stays gone',
    async (relay) => {
      const { urls, redis } = await cluster();
      const { code, players } = await startTable(urls.slice(0, 2));
      if (relay === 'without') await redis.stop();
      const chatter = players.map(async (player) => {
        while ((await player.send({ type: 'chat', text: 'on and on' })).ok);
      });
      must(await new Api(urls[2]).deleteRoom('key', code));
      await Promise.all(chatter);
      for (const player of players) await expect(player.until(() => false)).rejects.toThrow('has deleted');
      for (const url of urls) expect(await new Api(url).room(code)).toEqual(refused('not-found'));
    },
  );

  test('a split table nudges and covers a slow player and ends a long pause, unless it is unhurried', async () => {
    const { urls, clock } = await cluster();
    const tables = await Promise.all([1, 2, 3].map(() => startTable(urls, 'deep-sea', 2)));
    const [slow, paused, unhurried] = tables.map(({ players }) => players);
    for (const players of [slow, unhurried]) await playUntil(players, ({ view }) => view.turn === 0);
    const aboutHost = ([ana, ben], type) => ben.send({ type, member: ana.snapshot.member });
    must(await unhurried[0].send({ type: 'set-room', unhurried: true }));
    must(await paused[0].send({ type: 'pause' }));
    must(await aboutHost(slow, 'nudge'));
    await slow[0].until(({ log }) => log.some(({ kind }) => kind === 'nudged'));
    expect([await aboutHost(slow, 'cover'), await paused[1].send({ type: 'resume' })]).toEqual([
      refused('illegal', 'still here'),
      refused('forbidden'),
    ]);
    const { member } = unhurried[0].snapshot;
    unhurried[0].close();

    await clock.skip(LIMITS.patienceMs);
    await skipUntil(clock, async () => (await paused[1].send({ type: 'resume' })).ok);
    must(await aboutHost(slow, 'cover'));
    await slow[0].until(({ view }) => view.turn === 1);
    expect([await aboutHost(unhurried, 'cover'), unhurried[1].snapshot.host]).toEqual([
      refused('forbidden', 'unhurried'),
      false,
    ]);
    expect(must(await new Api(urls[2]).summary(tables[2].code)).awaited).toEqual([member]);
  });

  test('only the servers that hold a room hear of it, and no secret crosses Redis', async () => {
    const { urls, servers, redis } = await cluster();
    const { code, players } = await startTable(urls.slice(0, 2));
    const [spy, admin] = await Promise.all([1, 2].map(() => createClient({ url: redis.url }).connect()));
    later(() => [spy, admin].forEach((client) => client.destroy()));
    const fields = new Set();
    await spy.pSubscribe('*', (message) =>
      Object.keys(JSON.parse(message)).forEach((key) => fields.add(key)),
    );
    await playUntil(players, ({ view }) => view.added[0] === 3);
    expect(await admin.pubSubNumSub(`tableside:${code}`)).toEqual({ [`tableside:${code}`]: 2 });
    expect([await gauge(servers[2], 'rooms'), [...fields].filter((key) => key !== 'here').sort()]).toEqual([
      0,
      ['from', 'length'],
    ]);
  });

  test('a split table plays on without Redis, and sees who went down with a server', async () => {
    const { urls, servers, redis } = await processes();
    const { players } = await startTable(urls);
    await redis.stop();
    await playOne(players);
    must(await players[1].send({ type: 'chat', text: 'anyone?' }));
    await players[2].until(({ chat }) => chat.length === 1);
    await redis.start();
    await servers[2].stop();
    const { room } = await players[0].until((snapshot) => !snapshot.room.seats[2].connected);
    expect(room.seats.map(({ connected }) => connected)).toEqual([true, true, false, true]);
  });

  test('tables of four go on through nginx while servers, Redis and PostgreSQL fail', async () => {
    const { postgres, redis, servers } = await processes();
    const { url } = await startNginx(
      nginx,
      servers.map(({ port }) => port),
    );
    const seated = await Promise.all(
      games
        .filter((game) => usualSeats(game) === 4)
        .map(({ id }) => startTable(url, id, 4, id === 'dots' ? { games: 1 } : {})),
    );
    const tables = seated.map((table) => playOn(table, 15));
    const progress = () => Promise.all(tables.map((table) => table.progress()));
    await progress();

    const loads = await Promise.all(servers.map((server) => gauge(server, 'connections')));
    expect(loads.map((load) => load % 4)).toEqual([0, 0, 0]);
    const busiest = servers[loads.indexOf(Math.max(...loads))];
    await busiest.stop('SIGKILL');
    const killed = performance.now();
    await progress();
    console.log(
      `Every table was playing again ${Math.round(performance.now() - killed)} ms after a server was killed`,
    );
    await busiest.start();

    await redis.stop();
    await progress();
    await redis.start();

    const raw = await rawSocket(url, seated[0].code, seated[0].tokens[0]);
    await postgres.stop();
    expect(await raw.send({ type: 'chat', text: 'hello?' })).toEqual(refused('unavailable'));
    expect((await fetch(`${url}/readyz`)).status).toBe(503);
    await postgres.start();
    await progress();

    for (const server of servers) {
      expect(await server.stop('SIGTERM')).toBe(0);
      // Enough requests that some are meant for the stopped server.
      for (let request = 0; request < 20; request++) expect((await fetch(`${url}/healthz`)).status).toBe(200);
      await server.start();
      await progress();
    }
    await Promise.all(tables.map((table) => table.audit(new Api(url))));
  });
});
