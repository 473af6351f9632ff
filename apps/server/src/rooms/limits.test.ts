import { LIMITS } from '@tableside/protocol';
import { range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { rawSocket, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { connect, must, openRoom } from '../testing/table.ts';

test('at a thousand named spectators, the earliest who has gone gives up their place', async () => {
  const { url, api } = await serve();
  const { code } = await openRoom(url);
  const tokens = [];
  for (const guest of range(LIMITS.spectators))
    tokens.push(must(await api.join(code, { name: `Guest ${guest}` })).token);
  await connect(url, code, tokens[0]);
  must(await api.join(code, { name: 'Late' }));
  const names = must(await api.room(code)).guests.map(({ name }) => name);
  expect([names.length, ...names.slice(0, 2), names.at(-1)]).toEqual([1000, 'Guest 0', 'Guest 2', 'Late']);
  await expect(rawSocket(url, code, tokens[1])).rejects.toMatchObject({ code: 'unauthorized' });
});

test('a member may have the room open twenty times', async () => {
  const { url } = await serve();
  const { code, tokens } = await openRoom(url);
  await Promise.all(range(LIMITS.connectionsPerMember).map(() => rawSocket(url, code, tokens[0])));
  await expect(rawSocket(url, code, tokens[0])).rejects.toMatchObject({
    message: expect.stringContaining('open 20 times'),
  });
  await rawSocket(url, code, tokens[1]);
});

test('a room holds five hundred matches, and then says to create another', async () => {
  const { url } = await serve();
  const { code, tokens } = await openRoom(url);
  const host = await rawSocket(url, code, tokens[0]);
  for (let match = 0; match < LIMITS.matchesPerRoom; match++)
    for (const type of ['start', 'abandon']) must(await host.send({ type }));
  expect(await host.send({ type: 'start' })).toEqual(refused('illegal', 'Create a new one'));
});
