import { Api, PeopleApi, RoomClient, TournamentApi } from '@tableside/client';
import { LIMITS } from '@tableside/protocol';
import { range } from '@tableside/rules';
import { describe, expect, onTestFinished, test } from 'vitest';
import { deviceWith, newPerson } from '../testing/person.ts';
import { findProgram } from '../testing/programs.ts';
import { rawSocket, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { startPostgres, startRedis } from '../testing/services.ts';
import { SkippingClock } from '../testing/skipping-clock.ts';
import { connect, must, nextMove, openRoom, playOne, playUntil, startTable } from '../testing/table.ts';
import { connectToTournament, openTournament } from '../testing/tournament.ts';

const [initdb, redisServer] = ['postgres', 'redis'].map(findProgram);
const PASS = 'p'.repeat(22);
const reasonOf = ({ error }) => error?.reason;

async function alone(clock) {
  const server = await serve({ clock }, { ADMIN_KEY: 'key' });
  return [server, server];
}

async function cluster(clock) {
  const [postgres, redis] = await Promise.all([startPostgres(initdb), startRedis(redisServer)]);
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, ADMIN_KEY: 'key' };
  return Promise.all([serve({ clock }, env), serve({ clock }, env)]);
}

/** Ana hosts Deep Sea from a laptop at one server, and has a phone at the other. Ben is a person too. */
async function evening([here, there], request = {}) {
  const [laptop, ben] = [await newPerson(here.url), await newPerson(here.url)];
  const { code, token, invite } = must(
    await here.api.createRoom({ game: 'deep-sea', name: 'Ana', person: laptop.person, ...request }),
  );
  const bens = must(await here.api.join(code, { name: 'Ben', person: ben.person, invite })).token;
  const phone = await laptop.another(there.url);
  return {
    code,
    invite,
    laptop,
    phone,
    ben,
    tokens: { laptop: token, ben: bens, phone: (await phone.place(code)).token },
  };
}

// Starting PostgreSQL is slow, so each of these tests tells several stories on the same servers.
describe.each([
  ['on SQLite', alone, true],
  ['across a cluster', cluster, initdb && redisServer],
])('%s', (_, start, canRun) => {
  test.skipIf(!canRun)(
    'a person who repeats a request with its key makes one room or tournament',
    async () => {
      const [here, there] = await start(new SkippingClock());
      const [ana, ben] = [await newPerson(here.url), await newPerson(here.url)];
      const room = { game: 'dots', name: 'Ana', private: true, key: 'k', person: ana.person };
      const overlapping = await Promise.all([here, there, here].map(({ api }) => api.createRoom(room)));
      const made = must(await there.api.createRoom(room));
      expect(overlapping.map(must)).toEqual([made, made, made]);
      const { snapshot } = await connect(here.url, made.code, made.token);
      expect([snapshot.host, snapshot.room.invite]).toEqual([true, made.invite]);

      const cup = { name: 'Cup', game: 'dots', rounds: 2, key: 'k', person: ana.person };
      const founded = must(await new TournamentApi(here.url).create(cup));
      expect(must(await new TournamentApi(there.url).create(cup))).toEqual(founded);
      expect((await ana.me()).places.map(({ code }) => code).sort()).toEqual(
        [made.code, founded.code].sort(),
      );

      for (const change of [{ key: 'another' }, { person: ben.person }, { unhurried: true }]) {
        const other = must(await here.api.createRoom({ ...room, ...change }));
        for (const field of ['code', 'token', 'invite']) expect(other[field]).not.toBe(made[field]);
      }
    },
  );

  test.skipIf(!canRun)('one person plays from two devices, and can sign one out', async () => {
    const [here, there] = await start(new SkippingClock());
    const { code, laptop, phone, tokens } = await evening([here, there], { private: true });
    const [onLaptop, onPhone, ben] = await Promise.all([
      connect(here.url, code, tokens.laptop),
      connect(there.url, code, tokens.phone),
      connect(here.url, code, tokens.ben),
    ]);
    expect([onPhone.snapshot.member, onPhone.snapshot.host]).toEqual([onLaptop.snapshot.member, true]);
    must(await there.api.room(code, tokens.phone));

    // The same move from both counts once.
    must(await onPhone.send({ type: 'start' }));
    await Promise.all([onLaptop.sync(), ben.sync()]);
    await playUntil([onLaptop, onPhone, ben], ({ view }) => view.turn === 0);
    expect(await phone.place(code)).toMatchObject({ kind: 'room', role: 'host', awaited: true });
    const move = nextMove(onLaptop);
    const answers = await Promise.all([onLaptop.move(move), onPhone.move(move)]);
    expect(answers.map(({ error }) => error?.code).sort()).toEqual(['stale', undefined]);

    // Either device's later places are the other's too.
    const later = must(await there.api.createRoom({ game: 'dots', name: 'Ana', person: phone.person }));
    expect((await connect(here.url, later.code, (await laptop.place(later.code)).token)).snapshot.host).toBe(
      true,
    );

    const watching = await connect(here.url, code, undefined, tokens.laptop);
    await phone.signOut(laptop);
    await expect.poll(() => [onLaptop.problem?.reason, watching.status]).toEqual(['signed-out', 'closed']);
    await expect(rawSocket(there.url, code, tokens.laptop)).rejects.toMatchObject({ code: 'unauthorized' });
    expect(reasonOf(await here.api.room(code, tokens.laptop))).toBe('room-private');
    expect(reasonOf(await new PeopleApi(here.url).me(laptop.person))).toBe('signed-out');
    await ben.sync();
    expect(ben.snapshot.room.seats[0].connected).toBe(true);
    onPhone.close();
    await ben.until(({ room }) => !room.seats[0].connected);
  });

  test.skipIf(!canRun)('places are adopted, merged, recovered and given back', async () => {
    const clock = new SkippingClock();
    const [here, there] = await start(clock);
    const people = new PeopleApi(there.url);
    const { code, laptop, phone, ben, tokens } = await evening([here, there]);
    const codesOf = async (device) => (await device.me()).places.map((place) => place.code).sort();

    const tablet = await newPerson(there.url);
    const old = must(await here.api.createRoom({ game: 'dots', name: 'Ana' }));
    must(await people.adopt(tablet.person, { code: old.code.toLowerCase(), token: old.token }));
    expect(reasonOf(await people.adopt(ben.person, old))).toBe('place-taken');
    const { pass } = must(await people.issuePass(laptop.person));
    expect(must(await people.addDevice({ pass, person: tablet.person })).token).toBe(tablet.person);
    expect(reasonOf(await people.addDevice({ pass }))).toBe('device-pass-spent');
    const both = [code, old.code].sort();
    expect([await codesOf(tablet), await codesOf(phone)]).toEqual([both, both]);

    for (const recovery of [laptop.recovery, ` ${tablet.recovery.toLowerCase().replaceAll('-', ' – ')}\n`])
      expect(await codesOf(deviceWith(there.url, must(await people.addDevice({ recovery })).token))).toEqual(
        both,
      );
    const { recovery } = must(await people.replaceRecovery(phone.person));
    expect(await people.addDevice({ recovery: laptop.recovery })).toEqual(
      refused('unauthorized', 'replaced'),
    );
    must(await people.addDevice({ recovery: recovery.replaceAll('-', '') }));

    // A token that was adopted works as it did, until its device is signed out.
    const adopted = await connect(here.url, old.code, old.token);
    await phone.signOut(tablet);
    await expect.poll(() => adopted.status).toBe('closed');
    expect(await codesOf(phone)).toEqual(both);

    const [host, newBen] = [await connect(here.url, code, tokens.laptop), await newPerson(there.url)];
    const { member } = host.snapshot.room.seats[1];
    const asked = must(await there.api.requestSeat(code, { member, person: newBen.person }));
    expect([await codesOf(newBen), (await phone.place(code)).asked]).toEqual([[], true]);
    const grant = async () => (
      await clock.skip(1000),
      host.send({ type: 'answer-request', request: asked.request, granted: true })
    );
    await expect.poll(async () => (await grant()).ok, { timeout: 30_000 }).toBe(true);
    expect([await codesOf(newBen), await codesOf(ben)]).toEqual([[code], []]);
    expect((await connect(here.url, code, asked.token)).snapshot.member).toBe(member);
    await expect(rawSocket(there.url, code, tokens.ben)).rejects.toMatchObject({ code: 'unauthorized' });

    const lost = /#pass=(.*)/.exec(must(await here.api.hostLink('key', code)).path)[1];
    must(await there.api.claim(code, { pass: lost, person: ben.person }));
    expect(reasonOf(await there.api.claim(code, { pass: lost }))).toBe('pass-spent');
    expect([(await ben.place(code)).role, await codesOf(phone)]).toEqual(['host', [old.code]]);

    must(await here.api.deleteRoom('key', old.code));
    expect(await codesOf(phone)).toEqual([]);
    await there.context.people.sweep(clock.date() + 25 * 3_600_000);
    expect(reasonOf(await people.me(phone.person))).toBe('unknown-device');
    expect([reasonOf(await people.addDevice({ recovery })), await codesOf(ben)]).toEqual([
      'wrong-recovery',
      [code],
    ]);
  });

  test.skipIf(!canRun)(
    'an organiser and an entrant go on from other devices, whatever the tables are told',
    async () => {
      const [here, there] = await start(new SkippingClock());
      const [teacher, pupil] = [await newPerson(here.url), await newPerson(here.url)];
      const cup = await openTournament(here.url, 3, { person: teacher.person });
      const entered = must(await cup.api.enter(cup.code, { name: 'Pia', person: pupil.person })).token;
      must(await cup.start(1));
      const [spare, phone] = [await teacher.another(there.url), await pupil.another(there.url)];
      const [organiser, entrant] = [await spare.place(cup.code), await phone.place(cup.code)];
      expect([organiser, entrant]).toMatchObject([
        { kind: 'tournament', role: 'organiser' },
        { role: 'entrant' },
      ]);

      const api = new TournamentApi(there.url);
      const seat = must(await api.seat(cup.code, entrant.token));
      const atTable = await connect(there.url, seat.room, seat.token);
      must(
        await api.send(cup.code, organiser.token, {
          type: 'rename',
          entrant: await cup.idOf(3),
          name: 'Pia B',
        }),
      );
      expect(await api.send(cup.code, entrant.token, { type: 'end' })).toEqual(refused('forbidden'));
      const players = [atTable, ...(await Promise.all(cup.tokens.map(cup.sit)))];
      await atTable.sync();
      await playUntil(players, ({ view, seat: own }) => view.turn === own);
      expect((await pupil.place(cup.code)).awaited).toBe(true);
      await playOne(players);
      expect((await pupil.place(cup.code)).awaited).toBe(false);

      const [following, first] = [connectToTournament(here.url, cup.code, cup.token), await cup.sit(entered)];
      await following.until();
      await Promise.all([spare.signOut(teacher), phone.signOut(pupil)]);
      await expect
        .poll(() => [following.status, first.status, atTable.status])
        .toEqual(['closed', 'closed', 'online']);
      expect(await cup.send({ type: 'end' })).toEqual(refused('unauthorized'));

      const pass = /#pass=(.*)/.exec(must(await here.api.hostLink('key', cup.code)).path)[1];
      const { token } = must(await api.claim(cup.code, { pass }));
      expect(await spare.place(cup.code)).toBeUndefined();
      expect(await api.send(cup.code, organiser.token, { type: 'end' })).toEqual(refused('unauthorized'));
      must(await api.send(cup.code, token, { type: 'end' }));
    },
  );
});

test('a token for one place opens no other, and not the person', async () => {
  const server = await serve();
  const { code, laptop, tokens } = await evening([server, server]);
  const other = must(await server.api.createRoom({ game: 'dots', name: 'Ana', person: laptop.person }));
  for (const token of [other.token, laptop.person])
    await expect(rawSocket(server.url, code, token)).rejects.toMatchObject({ reason: 'unknown-token' });
  expect(reasonOf(await new PeopleApi(server.url).me(tokens.phone))).toBe('unknown-device');
  expect(reasonOf(await server.api.join(code, { name: 'Eve', person: tokens.phone }))).toBe('unknown-device');
  expect(must(await server.api.room(code)).seats).toHaveLength(2);
});

test("nobody can sign out another's device, and a key does not bring back a token that was signed out", async () => {
  const server = await serve();
  const { code, laptop, phone, ben } = await evening([server, server]);
  const [{ id }] = (await laptop.me()).devices;
  expect(reasonOf(await new PeopleApi(server.url).signOut(ben.person, id))).toBe('no-such-device');
  const cleo = must(await server.api.join(code, { name: 'Cleo', key: 'k', person: laptop.person }));
  await phone.signOut(laptop);
  const again = must(await server.api.join(code, { name: 'Dev', key: 'k', person: ben.person }));
  expect((await connect(server.url, code, again.token)).snapshot.seat).toBe(3);
  await expect(rawSocket(server.url, code, cleo.token)).rejects.toMatchObject({ reason: 'signed-out' });
});

test("a token from before is listed as it is held, and a signed-out device's guests go to the one that asked", async () => {
  const server = await serve();
  const [{ code, tokens }, tablet] = [await openRoom(server.url, 'dots', 1), await newPerson(server.url)];
  const api = new PeopleApi(server.url);
  must(await api.adopt(tablet.person, { code, token: tokens[0] }));
  const phone = await tablet.another();
  const listed = async ({ person }) =>
    must(await api.me(person, { held: tokens })).places.map(({ token }) => token);
  expect(await listed(tablet)).toEqual(tokens);
  expect(await listed(phone)).not.toEqual(tokens);
  must(await server.api.join(code, { name: 'Ben', person: tablet.person, guest: true }));
  expect(await listed(phone)).toHaveLength(1);
  await phone.signOut(tablet);
  expect((await phone.me()).places.map(({ guest }) => guest).sort()).toEqual([false, true]);
});

test("a link says whose it is until it is used, and each new device's tokens count as stored changes", async () => {
  const server = await serve({}, { RATE_LIMIT: 'on' });
  const [api, ana] = [new PeopleApi(server.url), await newPerson(server.url)];
  must(await server.api.createRoom({ game: 'dots', name: 'Ana', person: ana.person }));
  must(await api.me(ana.person, { name: 'Ana' }));
  const { pass } = must(await api.issuePass(ana.person));
  expect(must(await api.checkPass(pass))).toEqual({ name: 'Ana' });
  const { token } = must(await api.addDevice({ pass }));
  for (const shown of [pass, pass.slice(0, 9)])
    expect(reasonOf(await api.checkPass(shown))).toBe('device-pass-spent');
  server.context.limiter.take('storedChanges', '127.0.0.1', () => 1e9);
  expect([reasonOf(await api.me(token)), reasonOf(await api.me(ana.person))]).toEqual([
    'too-many-changes',
    undefined,
  ]);
});

test('someone who is removed is out on all their devices, until they are let in again', async () => {
  const server = await serve();
  const { code, ben, tokens } = await evening([server, server]);
  const [host, other] = [await connect(server.url, code, tokens.laptop), await ben.another()];
  const { member } = host.snapshot.room.seats[1];
  must(await host.send({ type: 'remove', member }));
  const join = () => server.api.join(code, { name: 'Ben', person: other.person });
  expect([await other.place(code), reasonOf(await join())]).toEqual([undefined, 'removed']);
  must(await host.send({ type: 'readmit', member }));
  must(await join());
});

test("a guest's seat is on one device alone, and a seat link takes it to someone else", async () => {
  const server = await serve();
  const { code, laptop, phone, ben } = await evening([server, server]);
  const { token } = must(await server.api.join(code, { name: 'Cleo', person: laptop.person, guest: true }));
  const guestsOf = async (device) =>
    (await device.me()).places.filter(({ guest }) => guest).map((place) => place.token);
  expect([await guestsOf(laptop), await guestsOf(phone)]).toEqual([[token], []]);
  must(await (await connect(server.url, code, token)).send({ type: 'issue-pass', pass: PASS }));
  must(await server.api.claim(code, { pass: PASS, person: ben.person }));
  expect([await guestsOf(laptop), (await ben.me()).places.length]).toEqual([[], 2]);
});

test('a link for a device lasts ten minutes, can be tried again with its key, and ends with the device that made it', async () => {
  const clock = new SkippingClock();
  const { url } = await serve({ clock });
  const [api, ana] = [new PeopleApi(url), await newPerson(url)];
  const issue = async (device) => must(await api.issuePass(device.person)).pass;
  const pass = await issue(ana);
  must(await api.addDevice({ pass, person: ana.person }));
  const added = must(await api.addDevice({ pass, key: 'k' }));
  expect([must(await api.addDevice({ pass, key: 'k' })), (await ana.me()).devices.length]).toEqual([
    added,
    2,
  ]);

  const phone = deviceWith(url, added.token);
  const [orphan, late] = [await issue(phone), await issue(ana)];
  await ana.signOut(phone);
  expect(reasonOf(await api.addDevice({ pass: orphan }))).toBe('device-pass-spent');
  clock.date = () => Date.now() + LIMITS.passLifeMs;
  expect(reasonOf(await api.addDevice({ pass: late }))).toBe('device-pass-spent');
});

test('one device too many signs another out, and wrong recovery codes are limited but right ones are not', async () => {
  const { url } = await serve({}, { RATE_LIMIT: 'on' });
  const [api, { recovery }] = [new PeopleApi(url), await newPerson(url)];
  const tokens = [];
  while (tokens.length < LIMITS.devices + 5) tokens.push(must(await api.addDevice({ recovery })).token);
  expect(must(await api.me(tokens.at(-1))).devices).toHaveLength(LIMITS.devices);

  const guesses = await Promise.all(range(30).map((guess) => api.addDevice({ recovery: `CCCC-${guess}` })));
  expect(guesses.filter(({ error }) => error.code === 'unauthorized').length).toBeLessThanOrEqual(21);
  expect(await api.addDevice({ recovery })).toEqual(refused('rate-limited', 'wrong codes'));
});

test('a person keeps their name and badge, and a room shows the badge', async () => {
  const server = await serve();
  const { code, laptop, phone, tokens } = await evening([server, server]);
  const api = new PeopleApi(server.url);
  must(await api.me(laptop.person, { name: '  Ana  Lu ', badge: 'owl' }));
  expect(await phone.me()).toMatchObject({ name: 'Ana Lu', badge: 'owl' });
  expect(await api.me(laptop.person, { badge: 'dodo' })).toEqual(refused('invalid', 'owl'));
  must(await (await connect(server.url, code, tokens.phone)).send({ type: 'set-badge', badge: 'owl' }));
  expect(must(await new Api(server.url).room(code)).seats.map(({ badge }) => badge)).toEqual([
    'owl',
    undefined,
  ]);
});

test('a member who asks for the public view can act, and is sent just what a spectator is', async () => {
  const { url } = await serve();
  const { code, tokens, players } = await startTable(url, 'dots');
  const [shared, spectator] = [
    new RoomClient({ url, code, token: tokens[0], view: 'public' }),
    await connect(url, code),
  ];
  onTestFinished(() => shared.close());
  await playUntil(players, ({ view }) => view.turn === 0);
  await shared.sync();
  must(await shared.move(nextMove(players[0])));
  await Promise.all([shared, spectator, players[0]].map((client) => client.sync()));
  const seen = ({ snapshot: { view, log } }) => ({ view, log });
  expect(shared.snapshot).toMatchObject({ seat: 0, host: true });
  expect(seen(shared)).toEqual(seen(spectator));
  expect(seen(shared)).not.toEqual(seen(players[0]));
});
