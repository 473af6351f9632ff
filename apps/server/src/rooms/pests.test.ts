import { LIMITS } from '@tableside/protocol';
import { range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { rawSocket, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { openTournament } from '../testing/tournament.ts';
import { connect, must, openRoom, seatTable } from '../testing/table.ts';

const linesOf = ({ chat }) => chat.map(({ text }) => text);

test.each([{ type: 'mute', muted: true }, { type: 'remove' }])(
  '$type takes that person’s lines down for everyone, for good',
  async (order) => {
    const server = await serve();
    const { code, tokens, players } = await seatTable(server.url, 'dots', 3);
    const [host, ben, cleo] = players;
    const watcher = await connect(server.url, code);
    for (const [who, text] of [
      [cleo, 'Hello'],
      [ben, 'An insult'],
      [host, 'Stop that'],
    ])
      must(await who.send({ type: 'chat', text }));
    const firstProtocol = await rawSocket(server.url, code, tokens[2]);
    const resent = new Promise((resolve) => firstProtocol.once('snapshot', resolve));
    must(await host.send({ ...order, member: ben.snapshot.member }));

    const left = ['Hello', 'Stop that'];
    for (const client of [host, cleo, watcher])
      await expect.poll(() => linesOf(client.snapshot)).toEqual(left);
    expect(linesOf(await resent)).toEqual(left);
    await server.close();
    expect(linesOf((await connect((await server.again()).url, code)).snapshot)).toEqual(left);
  },
);

test('one visitor can ask for seats only a few times, and a repeat of one request is free', async () => {
  const clock = new FakeClock();
  const { url, api } = await serve({ clock }, { RATE_LIMIT: 'on' });
  const { code } = await openRoom(url);
  const [, ...members] = must(await api.room(code)).seats.map(({ member }) => member);
  const ask = (count) => api.requestSeat(code, { member: members[count % 3], key: `key ${count}` });
  for (const count of [...range(6), 5, 5]) must(await ask(count));
  expect(await ask(6)).toEqual(refused('rate-limited', 'few minutes'));
  await clock.jump(300_000);
  must(await ask(6));
});

test('one seat can be asked for only a few times in an hour, from whatever address', async () => {
  const clock = new FakeClock();
  const { url, api } = await serve({ clock });
  const { code } = await openRoom(url);
  const [, ben, cleo] = must(await api.room(code)).seats.map(({ member }) => ({ member }));
  for (let count = 0; count < LIMITS.requestsPerSeat; count++) must(await api.requestSeat(code, ben));
  expect(await api.requestSeat(code, ben)).toEqual(refused('forbidden', 'too often'));
  must(await api.requestSeat(code, cleo));
  await clock.jump(3_600_000);
  must(await api.requestSeat(code, ben));
});

test("one visitor cannot use up a tournament's requests for places", async () => {
  const { url } = await serve({ clock: new FakeClock() }, { RATE_LIMIT: 'on' });
  const { api, code } = await openTournament(url, ['Ana']);
  const [{ id: entrant }] = must(await api.tournament(code)).entrants;
  const answers = await Promise.all(range(100).map(() => api.requestPlace(code, { entrant })));
  expect(answers).toContainEqual(expect.objectContaining({ ok: true }));
  expect(answers).toContainEqual(refused('rate-limited'));
});
