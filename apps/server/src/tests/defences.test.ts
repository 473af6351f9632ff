import { CODE_ALPHABET, LIMITS } from '@tableside/protocol';
import { range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { post, rawSocket, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { connect, must, openRoom, playUntil, startTable } from '../testing/table.ts';

const DAY = 24 * 3_600_000;
const limited = async (env = {}) => {
  const clock = new FakeClock();
  return { clock, ...(await serve({ clock }, { RATE_LIMIT: 'on', ...env })) };
};

test('pages carry a strict content security policy that plain HTTP can live with', async () => {
  const policy = (await fetch((await serve()).url)).headers.get('content-security-policy');
  expect(policy).toContain("script-src 'self';style-src 'self'");
  expect(policy).not.toMatch(/unsafe|upgrade-insecure/);
});

test("sockets let in programs and the server's own pages under any name, and no other site", async () => {
  const { url } = await serve({}, { PUBLIC_URL: 'https://games.example' });
  const { code } = await openRoom(url);
  const lets = (extraHeaders) =>
    rawSocket(url, code, undefined, { extraHeaders }).then(
      () => true,
      () => false,
    );
  const own = [
    {},
    { origin: url },
    { origin: 'https://games.example' },
    { origin: 'http://192.168.1.20:3000', host: '192.168.1.20:3000' },
  ];
  const foreign = [
    { origin: 'https://other.example' },
    { origin: 'null' },
    { origin: 'https://other.example', 'x-forwarded-host': 'other.example' },
  ];
  expect([await Promise.all(own.map(lets)), await Promise.all(foreign.map(lets))]).toEqual([
    own.map(() => true),
    foreign.map(() => false),
  ]);
});

test('a member has bursts of 60 commands and 30 a second, across their sockets', async () => {
  const { url, clock } = await limited();
  const { code, tokens } = await openRoom(url);
  const tabs = [await rawSocket(url, code, tokens[0]), await rawSocket(url, code, tokens[0])];
  const flood = () =>
    Promise.all(range(100).map((index) => tabs[index % 2].send({ type: 'chat', text: 'hi' })));
  const acks = await flood();
  expect([acks.filter(({ ok }) => ok).length, acks.find(({ ok }) => !ok)]).toEqual([
    60,
    refused('rate-limited'),
  ]);
  expect(await (await rawSocket(url, code, tokens[1])).send({ type: 'chat', text: 'hi' })).toEqual({
    ok: true,
  });
  await clock.advance(1000);
  expect((await flood()).filter(({ ok }) => ok)).toHaveLength(30);
});

test.each([
  ['off', 429],
  ['1', 201],
])(
  'with TRUST_PROXY %s, a forwarded address gets %i once the proxy is over its limit',
  async (TRUST_PROXY, status) => {
    const { url } = await limited({ TRUST_PROXY });
    const create = (address) =>
      post(`${url}/api/rooms`, { game: 'dots', name: 'Ana' }, { 'x-forwarded-for': address });
    for (let count = 0; count < 60; count++) expect((await create('198.51.100.1')).status).toBe(201);
    const over = await create('198.51.100.1');
    expect([over.status, over.headers.get('retry-after'), (await create('198.51.100.2')).status]).toEqual([
      429,
      '2',
      status,
    ]);
  },
);

test('joins are limited by address, above what a classroom needs', async () => {
  const { url } = await limited();
  const { code } = await openRoom(url, 'dots', 1);
  const statuses = await Promise.all(
    range(201).map(async () => (await post(`${url}/api/rooms/${code}/members`, { name: 'Sam' })).status),
  );
  expect(statuses.toSorted().slice(-2)).toEqual([201, 429]);
});

const wrongCode = (number) => `CCCC${CODE_ALPHABET[Math.floor(number / 18)]}${CODE_ALPHABET[number % 18]}`;

test('guessing codes is slowed on every way in, while members and known rooms still connect', async () => {
  const { url, api, clock, context } = await limited();
  const known = await openRoom(url);
  const { code, token } = must(await context.rooms.create({ game: 'dots', name: 'Ana' }));
  for (let guess = 0; guess < 60; guess += 3) {
    await Promise.all([
      api.room(wrongCode(guess)),
      fetch(`${url}/r/${wrongCode(guess + 1)}`),
      rawSocket(url, wrongCode(guess + 2)).catch(() => undefined),
    ]);
  }
  expect([await api.room(wrongCode(60)), await api.room(code)]).toEqual([
    refused('rate-limited'),
    refused('rate-limited'),
  ]);
  for (const shown of [undefined, 'wrong'])
    await expect(rawSocket(url, code, shown)).rejects.toMatchObject({ code: 'rate-limited' });
  expect((await connect(url, code, token)).snapshot.seat).toBe(0);
  must(await api.join(known.code, { name: 'Late' }));
  await clock.advance(2000);
  expect((await api.room(code)).ok).toBe(true);
});

test('a whole class that mistypes one code is not locked out of the right one', async () => {
  const { api, context } = await limited();
  const { code } = must(await context.rooms.create({ game: 'dots', name: 'Ana' }));
  for (const answer of await Promise.all(range(70).map(() => api.room('CCCCCC'))))
    expect(answer).toEqual(refused('not-found'));
  must(await api.room(code));
});

test('chat is limited by bytes, with a final refusal that holds up no move', async () => {
  const { url, clock } = await limited();
  const [ana, ben] = (await startTable(url)).players;
  const chat = { type: 'chat', text: '語'.repeat(300) };
  expect(await ben.send({ type: 'chat', text: '👨‍👩‍👧'.repeat(300) })).toEqual(refused('invalid', '4000 bytes'));
  const acks = await Promise.all(range(45).map(() => ana.send(chat)));
  expect([acks.filter(({ ok }) => ok).length, acks.at(-1)]).toEqual([
    40,
    refused('forbidden', 'a lot of chat'),
  ]);
  for (const [client, order] of [
    [ana, { type: 'pause' }],
    [ben, chat],
  ])
    must(await client.send(order));
  await clock.advance(1000);
  must(await ana.send(chat));
});

test('an address has only so many tables of bots alone, and can still play at one', async () => {
  const { url } = await limited({ BOT_DELAY_MS: '1000' });
  async function start(...types) {
    const { code, tokens } = await openRoom(url, 'deep-sea', 1);
    const host = await rawSocket(url, code, tokens[0]);
    for (const type of types) must(await host.send({ type }));
    return { host, ack: await host.send({ type: 'start' }) };
  }
  for (let table = 0; table < LIMITS.botTablesPerAddress; table++)
    must((await start('stand', 'add-bot', 'add-bot')).ack);
  expect((await start('stand', 'add-bot', 'add-bot')).ack).toEqual(refused('forbidden', 'only bots'));
  const { host, ack } = await start('add-bot');
  expect([ack, await host.send({ type: 'stand' })]).toEqual([
    { ok: true },
    refused('forbidden', 'only bots'),
  ]);
});

test('an address has only so many spectators without a name, and its members still get in', async () => {
  const { url } = await limited();
  const { code, tokens } = await openRoom(url);
  const watchers = [];
  while (watchers.length < LIMITS.anonymousPerAddress)
    watchers.push(...(await Promise.all(range(50).map(() => rawSocket(url, code)))));
  await expect(rawSocket(url, code)).rejects.toMatchObject({ reason: 'too-many-watchers' });
  await rawSocket(url, code, tokens[0]);
  watchers[0].close();
  await expect.poll(() => rawSocket(url, code).then(Boolean, () => false)).toBe(true);
});

test('an address can have only so many rooms loaded, and those in memory cost it nothing', async () => {
  const { api, context } = await limited();
  const codes = await Promise.all(
    range(501).map(async () => must(await context.rooms.create({ game: 'dots', name: 'Ana' })).code),
  );
  for (const code of codes.slice(1)) must(await api.summary(code));
  expect([await api.summary(codes[0]), (await api.summary(codes[1])).ok]).toEqual([
    refused('rate-limited', 'rooms opened'),
    true,
  ]);
});

test('what an address fetches by sync and by GET comes out of one allowance', async () => {
  const { url, api, clock, context } = await limited();
  const { code, tokens } = await openRoom(url);
  const [ana, ben] = await Promise.all([0, 1].map((seat) => rawSocket(url, code, tokens[seat])));
  context.limiter.take('bytes', '127.0.0.1', () => 100e6 - 20_000);
  const dismissed = new Promise((resolve) => ana.on('dismissed', resolve));
  for (let sync = 0; sync < 40; sync++) ana.emit('sync', () => undefined);
  expect([(await dismissed).reason, await api.room(code)]).toEqual([
    'too-many-bytes',
    refused('rate-limited', 'fetched'),
  ]);
  must(await ben.send({ type: 'chat', text: 'still here' }));
  await clock.advance(1000);
  must(await api.room(code));
});

test('abandoned rooms leave memory, timers and storage, and finished matches are kept', async () => {
  const clock = new FakeClock();
  const {
    url,
    api,
    context: { rooms, services },
  } = await serve({ clock });
  const timers = clock.timers;
  const [finished, abandoned] = [await startTable(url, 'deep-sea', 2), await startTable(url)];
  await playUntil(finished.players, ({ winners }) => winners);
  for (const player of [...finished.players, ...abandoned.players]) player.close();
  const codes = await Promise.all(
    range(1000).map(async () => must(await rooms.create({ game: 'dots', name: 'Ana' })).code),
  );
  await Promise.all(codes.map((code) => rooms.find(code)));
  const stored = async (list) => [...(await services.store.lengths(list)).values()].filter(Boolean).length;
  await expect
    .poll(async () => must(await api.room(abandoned.code)).seats.some(({ connected }) => connected))
    .toBe(false);
  expect(rooms.size).toBe(1002);

  await clock.advance(6 * 60_000);
  expect([rooms.size, clock.timers, await stored(codes)]).toEqual([0, timers, 1000]);
  await clock.jump(DAY);
  expect([await stored(codes), await stored([abandoned.code])]).toEqual([0, 1]);
  await clock.jump(90 * DAY);
  expect([await stored([abandoned.code]), (await api.record(finished.code, 1)).ok]).toEqual([0, true]);
});
