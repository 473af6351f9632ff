import { Api } from '@tableside/client';
import { LIMITS } from '@tableside/protocol';
import { expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { post, rawSocket, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { connect, must, playUntil, seatTable, startTable } from '../testing/table.ts';

const PRIVATE = refused('forbidden', 'private');
const closing = (client) => client.until(() => false);
const inviteOf = ({ snapshot }) => snapshot.room.invite;

async function privateTable(options = {}) {
  const server = await serve(options);
  const table = await startTable(server.url, 'deep-sea', 2);
  must(await table.players[0].send({ type: 'set-room', private: true, name: 'Secret society' }));
  return { ...server, ...table, host: table.players[0], invite: inviteOf(table.players[0]) };
}

test("the code of a private room opens no route, and its invite or a member's token opens each", async () => {
  const { url, code, tokens, invite, players } = await privateTable();
  await playUntil(players, ({ winners }) => winners);
  const room = `${url}/api/rooms/${code}`;
  const { member } = players[1].snapshot;
  players[1].close();
  await players[0].until((snapshot) => !snapshot.room.seats[1].connected);
  for (const [secret, opens] of [
    [undefined, false],
    ['', false],
    ['0'.repeat(32), false],
    [code, false],
    [invite, true],
    [tokens[1], true],
  ]) {
    const headers = secret === undefined ? {} : { authorization: `Bearer ${secret}` };
    const answers = await Promise.all([
      ...['', '/summary', '/history.csv', '/matches/1'].map((path) => fetch(room + path, { headers })),
      post(`${room}/members`, { name: 'Cleo', invite: secret }),
      post(`${room}/requests`, { member, invite: secret }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(
      opens ? [200, 200, 200, 200, 201, 201] : Array(6).fill(403),
    );
    const watching = connect(url, code, undefined, secret);
    await (opens ? watching : expect(watching).rejects.toThrow('private'));
  }
  expect(await new Api(url).record(code, 9)).toEqual(PRIVATE);
  await expect(rawSocket(url, code, 'a wrong token')).rejects.toMatchObject({ code: 'forbidden' });
  expect(await (await fetch(`${url}/r/${code}`)).text()).not.toMatch(/Deep Sea|Secret society/);
});

test('a room can be private, named and unhurried from the start, and stays so', async () => {
  const server = await serve();
  const { code, invite } = must(
    await server.api.createRoom({
      game: 'dots',
      name: 'Ana',
      private: true,
      unhurried: true,
      roomName: ' Fridays ',
    }),
  );
  await server.close();
  const { api } = await server.again();
  expect([await api.room(code), must(await api.room(code, invite))]).toMatchObject([
    PRIVATE,
    { name: 'Fridays', unhurried: true, invite },
  ]);
});

test.each([
  ['is renewed', () => ({ type: 'renew-invite' })],
  ['has someone removed', ({ snapshot }) => ({ type: 'remove', member: snapshot.room.seats[1].member })],
])(
  'when a private room %s, those with the old invitation are cut off and never see the new one',
  async (_, order) => {
    const { url, api, code, tokens, invite, host, logged } = await privateTable();
    const spies = [await rawSocket(url, code, undefined, { auth: { invite } })];
    if (order(host).member) spies.push(await rawSocket(url, code, tokens[1]));
    const gone = spies.map((spy) => new Promise((resolve) => spy.on('disconnect', resolve)));
    must(await host.send(order(host)));
    await Promise.all(gone);
    expect(inviteOf(host)).toMatch(/^[0-9a-f]{32}$/);
    expect([...spies.flatMap(({ frames }) => frames), ...logged].join()).not.toContain(inviteOf(host));
    expect([await api.room(code, invite), await api.join(code, { name: 'Ben', invite })]).toEqual([
      PRIVATE,
      PRIVATE,
    ]);
    must(await api.join(code, { name: 'Cleo', invite: inviteOf(host) }));
  },
);

test('making a room private sends away those who only watch, and making it public lets them back', async () => {
  const { url } = await serve();
  const {
    code,
    players: [host, ben],
  } = await seatTable(url, 'dots', 2);
  const watcher = await connect(url, code);
  must(await host.send({ type: 'set-room', private: true }));
  await expect(closing(watcher)).rejects.toThrow('private');
  expect(inviteOf(watcher)).toBe(null);
  await ben.until(({ room }) => room.invite === inviteOf(host));
  must(await host.send({ type: 'set-room', private: false }));
  await connect(url, code);
});

test('someone who was removed stays out, across a restart, until the host relents', async () => {
  const server = await serve();
  const { code, tokens, players } = await seatTable(server.url, 'dots', 1);
  const ben = { name: 'Ben', key: "Ben's browser" };
  const { token } = must(await server.api.join(code, ben));
  const { member } = (await players[0].until(({ room }) => room.seats[1])).room.seats[1];
  must(await players[0].send({ type: 'remove', member }));
  await server.close();
  const { url, api } = await server.again();
  await expect(rawSocket(url, code, token)).rejects.toMatchObject({ reason: 'removed' });
  expect(await api.join(code, { ...ben, name: 'Not Ben' })).toEqual(refused('unauthorized', 'removed'));
  must(await (await connect(url, code, tokens[0])).send({ type: 'readmit', member }));
  expect(must(await api.join(code, ben)).seat).toBe(1);
});

test('a request for a seat shows nothing of it until the host agrees, and never while its player is there', async () => {
  const clock = new FakeClock();
  const { url, api } = await serve({ clock });
  const {
    code,
    tokens,
    players: [host, ben, cleo],
  } = await startTable(url);
  const { member, view } = ben.snapshot;
  must(await host.send({ type: 'lock', locked: true }));
  expect(await api.requestSeat(code, { member })).toEqual(refused('illegal', 'still here'));
  ben.close();
  await host.until(({ room }) => !room.seats[1].connected);
  const answer = ({ request }, granted = true, by = host) =>
    by.send({ type: 'answer-request', request, granted });

  const declined = must(await api.requestSeat(code, { member }));
  must(await answer(declined, false));
  const replaced = must(await api.requestSeat(code, { member }));
  const asked = must(await api.requestSeat(code, { member, key: 'phone' }));
  expect(must(await api.requestSeat(code, { member, key: 'phone' }))).toEqual(asked);
  expect([await answer(replaced), await answer(asked, true, cleo), await answer(asked)]).toEqual([
    refused('not-found'),
    refused('forbidden'),
    refused('illegal', 'only just'),
  ]);
  await expect(rawSocket(url, code, asked.token)).rejects.toMatchObject({ code: 'unauthorized' });

  await clock.advance(LIMITS.coverAfterMs);
  must(await answer(asked));
  expect((await connect(url, code, asked.token)).snapshot).toMatchObject({ member, view });
  for (const token of [tokens[1], declined.token, replaced.token])
    await expect(rawSocket(url, code, token)).rejects.toMatchObject({ code: 'unauthorized' });
  expect(JSON.stringify(host.snapshot)).not.toContain(asked.token);
});
