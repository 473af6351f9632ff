import { LIMITS } from '@tableside/protocol';
import { createClient } from 'redis';
import { describe, expect, test } from 'vitest';
import { cableTo } from '../testing/cable.ts';
import { findProgram } from '../testing/programs.ts';
import { later } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { startPostgres, startRedis } from '../testing/services.ts';
import { SkippingClock } from '../testing/skipping-clock.ts';
import { connect, must, playOne, playUntil, startTable } from '../testing/table.ts';

const [initdb, redisServer] = ['postgres', 'redis'].map(findProgram);

/** Two servers, with Ana on the first. `addressFor` gives the second its own ways to Redis and PostgreSQL. */
async function pair(addressFor) {
  const clock = new SkippingClock();
  const [postgres, redis] = await Promise.all([startPostgres(initdb), startRedis(redisServer)]);
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
  const servers = [
    await serve({ clock }, env),
    await serve({ clock }, { ...env, ...(await addressFor(env)) }),
  ];
  const skipUntil = (isDone) =>
    expect.poll(async () => (await clock.skip(500), isDone()), { timeout: 30_000 }).toBeTruthy();
  const knowPresence = () => servers.every(({ context }) => context.services.relay.knowsPresence);
  return { clock, servers, urls: servers.map(({ url }) => url), skipUntil, knowPresence };
}

const takeSeat = (ana, member) => ana.send({ type: 'issue-pass', member, pass: 'p'.repeat(22) });
const hasLogged = ({ logged }, words) => logged.filter((line) => line.includes(words)).length;

describe.skipIf(!initdb || !redisServer)('a server that the others cannot hear', () => {
  test('keeps its players in their seats while it lives, and loses them once PostgreSQL has lost it too', async () => {
    let redis, postgres;
    const { clock, urls, skipUntil, knowPresence } = await pair(async (env) => {
      [redis, postgres] = [await cableTo(env.REDIS_URL), await cableTo(env.DATABASE_URL)];
      return { REDIS_URL: redis.url, DATABASE_URL: postgres.url };
    });
    await skipUntil(knowPresence);
    const { players } = await startTable(urls, 'dragons-gold', 3, { negotiationSeconds: 180 });
    const [ana, ben] = players;
    must(await ana.send({ type: 'set-room', turnSeconds: 3600 }));
    await playUntil(players, ({ view }) => view.negotiation?.seats.includes(1));

    redis.cut();
    await clock.skip(3 * LIMITS.coverAfterMs);
    expect((await takeSeat(ana, ben.snapshot.member)).error.reason).toBe('still-here');
    await ana.sync();
    expect(ana.snapshot.room.seats[1]).toMatchObject({ connected: true, covered: false });
    await playOne([ben, ana]);

    postgres.cut();
    await skipUntil(async () => (await takeSeat(ana, ben.snapshot.member)).ok);
  });

  test('is heard again after its connection was left half open', async () => {
    let redis;
    const { urls, servers, skipUntil, knowPresence } = await pair(async (env) => {
      redis = await cableTo(env.REDIS_URL);
      return { REDIS_URL: redis.url };
    });
    await skipUntil(knowPresence);
    const { code, players } = await startTable(urls, 'deep-sea', 2);
    redis.leaveHalfOpen();
    await connect(urls[1], code);
    await skipUntil(() => players[0].snapshot.room.spectators === 1 && knowPresence());
    expect(hasLogged(servers[1], 'Redis does not answer')).toBeGreaterThan(0);
  });

  async function withoutChannels({ REDIS_URL }) {
    const admin = await createClient({ url: REDIS_URL }).connect();
    later(() => admin.destroy());
    await admin.aclSetUser('mute', ['on', '>secret', '+@all', '~*', 'resetchannels']);
    return { REDIS_URL: REDIS_URL.replace('//', '//mute:secret@') };
  }

  test.each([
    ['whose Redis user has no right to channels', withoutChannels, '&tableside:*'],
    ['that was given no Redis', () => ({ REDIS_URL: '' }), 'same REDIS_URL'],
  ])('%s says so once, and nobody on either is taken to be away', async (_, addressFor, advice) => {
    const { clock, urls, servers, skipUntil } = await pair(addressFor);
    const { players } = await startTable(urls, 'deep-sea', 2);
    await skipUntil(() => hasLogged(servers[0], 'cannot be heard') && hasLogged(servers[1], advice));
    await clock.skip(LIMITS.hostAfterMs);
    const [ana, ben] = players;
    expect((await takeSeat(ana, ben.snapshot.member)).error.reason).toBe('presence-unknown');
    await ben.sync();
    expect([ben.snapshot.host, hasLogged(servers[1], advice)]).toEqual([false, 1]);
    await playOne(players);

    await servers[1].close();
    await skipUntil(async () => (await takeSeat(ana, ben.snapshot.member)).ok);
  });
});
