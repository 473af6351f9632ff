import { Api, PeopleApi, TournamentApi } from '@tableside/client';
import { describe, expect, test } from 'vitest';
import { readSettings } from '../platform/settings.ts';
import { PUSHES, roomWithSubscriber, subscribe } from '../testing/alerts.ts';
import { FakeClock } from '../testing/fake-clock.ts';
import { newPerson } from '../testing/person.ts';
import { startPushService } from '../testing/push-service.ts';
import { serve } from '../testing/serve.ts';
import { connect, must, playOne, playUntil } from '../testing/table.ts';
import { serviceOf } from './services.ts';

const kindsIn = ({ alerts }) => alerts.map(({ kind }) => kind);

/** A running match in which it is Ana's turn. Ben is connected and looking. `told` is all that the rooms have sent anyone. */
async function match(room = {}) {
  const clock = new FakeClock();
  const server = await serve({ clock }, PUSHES);
  const lobby = await roomWithSubscriber(server.url, room);
  const players = await Promise.all(lobby.tokens.map((token) => connect(server.url, lobby.code, token)));
  const [ana, ben] = players;
  must(await ana.send({ type: 'start' }));
  await ben.sync();
  await playUntil(players, ({ view }) => view.turn === 0);
  const told = [];
  const { push } = server.context;
  const tell = push.tell.bind(push);
  push.tell = (holder, alert, telling) => (told.push(alert.kind), tell(holder, alert, telling));
  return {
    ...lobby,
    server,
    clock,
    ana,
    ben,
    told,
    turnTo: (seat) => playUntil(players, ({ view }) => view.turn === seat),
    async benLooks(isLooking) {
      ben.setLooking(isLooking);
      await ben.sync();
      await clock.advance(4000);
    },
  };
}

describe('who is told', () => {
  test('someone who is away is told of their turn once, on each device that asked, and of no secret', async () => {
    const { server, service, phone, inbox, code, invite, tokens, ana, ben, clock, told } = await match({
      private: true,
      roomName: 'Sunday',
    });
    const laptop = await subscribe(server.url, service, await phone.another());
    ben.close();
    await ana.until(({ room }) => !room.seats[1].connected);
    await playUntil([ana], ({ view }) => view.turn === 1);
    await clock.advance(4000);
    for (const each of [inbox, laptop])
      await expect.poll(() => each.alerts).toEqual([{ kind: 'turn', room: code, title: 'Sunday' }]);
    for (const secret of [code, invite, ...tokens])
      expect(JSON.stringify(inbox.headers)).not.toContain(secret);

    must(await ana.send({ type: 'chat', text: 'Your go' }));
    (await connect(server.url, code, tokens[1])).close();
    await ana.until(({ room }) => !room.seats[1].connected);
    await clock.advance(120_000);
    expect(told).toEqual(['turn']);
  });

  test('someone who is looking is told nothing, until they leave their turn untaken', async () => {
    const { clock, told, turnTo, benLooks } = await match();
    await turnTo(1);
    await clock.advance(120_000);
    expect(told).toEqual([]);
    await benLooks(false);
    expect(told).toEqual(['turn']);
  });

  test('a run of quick turns alerts once, and the turn that is then left alerts again', async () => {
    const { clock, told, turnTo, benLooks, inbox } = await match();
    await benLooks(false);
    for (let turns = 0; turns < 3; turns++) for (const seat of [1, 0]) await turnTo(seat);
    await turnTo(1);
    expect(told).toEqual(['turn', 'clear']);
    await clock.advance(30_000);
    // His one device has cleared itself.
    await expect.poll(() => kindsIn(inbox)).toEqual(['turn', 'turn']);
  });

  test('taking the turn on one device clears the others, under the same topic', async () => {
    const { phone, inbox, turnTo, benLooks, ana, ben } = await match();
    await phone.another();
    await benLooks(false);
    await turnTo(1);
    await expect.poll(() => kindsIn(inbox)).toEqual(['turn']);
    await benLooks(true);
    await playOne([ana, ben]);
    await expect.poll(() => kindsIn(inbox)).toEqual(['turn', 'clear']);
    expect(inbox.headers[1].topic).toBe(inbox.headers[0].topic);
  });

  test('a restart sends no alert again, and does not keep one from being cleared', async () => {
    const { server, phone, inbox, code, tokens, turnTo, benLooks, ana, ben, clock } = await match();
    await phone.another();
    await benLooks(false);
    await turnTo(1);
    await expect.poll(() => kindsIn(inbox)).toEqual(['turn']);
    for (const each of [ana, ben, server]) await each.close();
    const { url } = await server.again();
    await connect(url, code, tokens[0]);
    await clock.advance(60_000);
    await playOne([await connect(url, code, tokens[1])]);
    await expect.poll(() => kindsIn(inbox)).toEqual(['turn', 'clear']);
  });

  test('a server that stops first sends what it still owes in a match over days', async () => {
    const { server, inbox, turnTo } = await match({ unhurried: true });
    await turnTo(1);
    await server.close();
    expect(kindsIn(inbox)).toEqual(['turn']);
  });

  test('a nudge is passed on, but not again and again', async () => {
    const { clock, told, turnTo, benLooks, ana, ben } = await match();
    await benLooks(false);
    await turnTo(1);
    for (let nudges = 0; nudges < 3; nudges++) {
      must(await ana.send({ type: 'nudge', member: ben.snapshot.member }));
      await clock.advance(20_000);
    }
    expect(told).toEqual(['turn', 'nudge']);
  });

  test('the start of a match is one alert, and so is that of a round, which tells the first player of their turn', async () => {
    const clock = new FakeClock();
    const { url } = await serve({ clock }, PUSHES);
    const { service, code, tokens, inbox, phone } = await roomWithSubscriber(url);
    const ana = await connect(url, code, tokens[0]);
    must(await ana.send({ type: 'start' }));
    const first = ana.snapshot.view.turn === 1 ? 'turn' : 'match';
    await expect.poll(() => kindsIn(inbox)).toEqual([first]);

    const cleo = await newPerson(url);
    const hers = await subscribe(url, service, cleo);
    const tournaments = new TournamentApi(url);
    const cup = must(await tournaments.create({ name: 'Cup', game: 'deep-sea', rounds: 1 }));
    must(await tournaments.enter(cup.code, { name: 'Ben', person: phone.person }));
    must(await tournaments.enter(cup.code, { name: 'Cleo', person: cleo.person }));
    must(await tournaments.startRound(cup.code, cup.token, 1));
    await clock.advance(4000);
    const { room } = must(await tournaments.seat(cup.code, (await phone.place(cup.code)).token));
    const told = () =>
      [...inbox.alerts.slice(1), ...hers.alerts].sort((a, b) => a.kind.localeCompare(b.kind));
    await expect.poll(told).toEqual(['round', 'turn'].map((kind) => ({ kind, room, title: 'Cup' })));
  });

  test('a device that has turned alerts off, or been signed out, is sent none', async () => {
    const { server, service, phone, inbox, turnTo, benLooks } = await match();
    const [off, out] = [await phone.another(), await phone.another()];
    const others = [await subscribe(server.url, service, off), await subscribe(server.url, service, out)];
    must(await new PeopleApi(server.url).setPush(off.person));
    await phone.signOut(out);
    await benLooks(false);
    await turnTo(1);
    await expect.poll(() => kindsIn(inbox)).toEqual(['turn']);
    await server.close();
    expect(others.map(({ tries }) => tries)).toEqual([0, 0]);
  });
});

describe('a push service that misbehaves', () => {
  async function alerted(answer) {
    const all = await match();
    all.inbox.answer = answer;
    await all.benLooks(false);
    await all.turnTo(1);
    await expect.poll(() => all.inbox.tries).toBe(1);
    return all;
  }
  const complaintsOf = (server) => server.logged.filter((line) => line.includes('A push was not taken'));
  const subscriptionsOf = ({ context }) =>
    context.services.store.select(['SELECT device FROM subscriptions', []]);

  test('one that never answers delays no move', async () => {
    const { ana, ben, inbox } = await alerted('never');
    await playUntil([ana, ben], ({ winners }) => winners);
    expect(inbox.tries).toBe(1);
  });

  test.each([404, 410])('a subscription that answers %i is dropped', async (status) => {
    const { server } = await alerted(status);
    await expect.poll(() => subscriptionsOf(server)).toEqual([]);
  });

  test('one that fails is tried again later, and the log has its name but not the endpoint', async () => {
    const { server, clock, inbox } = await alerted(503);
    await expect.poll(() => complaintsOf(server)).toHaveLength(1);
    expect(server.logged.join()).not.toContain('/send/');
    inbox.answer = 201;
    await clock.advance(10_000);
    await expect.poll(() => kindsIn(inbox)).toEqual(['turn']);
  });

  test('but not once the turn has been taken', async () => {
    const { server, clock, inbox, turnTo } = await alerted(503);
    await expect.poll(() => complaintsOf(server)).toHaveLength(1);
    await turnTo(0);
    await clock.advance(20_000);
    await server.close();
    expect(inbox.tries).toBe(1);
  });

  test('a redirect is not followed', async () => {
    const { server, service } = await alerted(307);
    await expect.poll(() => complaintsOf(server)).toHaveLength(1);
    expect(service.strays).toEqual([]);
  });
});

describe('subscribing', () => {
  test.each([
    ['https://fcm.googleapis.com/fcm/send/a', true],
    ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
    ['https://web.push.apple.com/a', true],
    ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
    ['https://push.example.org:8443/a', true],
    ['http://push.example.org/a', false],
    ['http://fcm.googleapis.com/a', false],
    ['https://fcm.googleapis.com:8443/a', false],
    ['https://fcm.googleapis.com.example.org/a', false],
    ['https://fcm.googleapis.com@example.org/a', false],
    ['https://notpush.apple.com/a', false],
    ['https://127.0.0.1/a', false],
  ])('%s is allowed: %s', (endpoint, isAllowed) => {
    const settings = readSettings({
      DATA_DIR: '.',
      PUSH_HOSTS: ' other.example, https://Push.Example.org:1/ ,',
    });
    expect(serviceOf(endpoint, settings) !== undefined).toBe(isAllowed);
  });

  async function put(env, change = {}) {
    const { url } = await serve({}, env);
    const { subscription } = (await startPushService()).subscribe('');
    const response = await fetch(`${url}/api/people/me/push`, {
      method: 'PUT',
      headers: {
        authorization: `Bearer ${(await newPerson(url)).person}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ ...subscription, expirationTime: null, ...change }),
    });
    return [response.status, response.ok ? undefined : (await response.json()).error.reason];
  }

  test('it is refused with the cause: the host, the keys, or that push is off', async () => {
    expect(await put(PUSHES)).toEqual([204, undefined]);
    expect(await put({})).toEqual([400, 'push-host']);
    expect(await put({ PUSH_HOSTS: 'off' })).toEqual([400, 'push-off']);
    expect(await put(PUSHES, { keys: { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) } })).toEqual([
      400,
      'push-keys',
    ]);
    for (const change of [{ keys: {} }, { endpoint: 'nonsense' }])
      expect((await put(PUSHES, change))[0]).toBe(400);
  });

  test("the server's key outlasts a restart", async () => {
    const server = await serve();
    const { pushKey } = must(await server.api.server());
    await server.close();
    expect(pushKey).toMatch(/^B[\w-]{86}$/);
    expect(must(await new Api((await server.again()).url).server()).pushKey).toBe(pushKey);
  });
});
