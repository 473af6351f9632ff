import { isNotice } from '@tableside/protocol';
import { expect, test } from 'vitest';
import { refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { connect, must, playUntil, seatTable, startTable } from '../testing/table.ts';

const namesIn = (people) => people.map(({ name }) => name);

test('a name that is changed in a match is told to all, and a later one reaches the history but not the sealed record', async () => {
  const server = await serve();
  const { code, players } = await startTable(server.url, 'deep-sea', 2);
  const [ana, ben] = players;
  must(await ben.send({ type: 'set-name', name: '  Benno ' }));
  await ana.until(({ room }) => room.seats[1].name === 'Benno');
  expect(ana.snapshot.log.findLast(isNotice)).toMatchObject({
    kind: 'renamed',
    former: 'Ben',
    name: 'Benno',
  });
  await playUntil(players, ({ winners }) => winners !== null);
  must(await ana.send({ type: 'set-name', name: 'Anna' }));
  await ben.until(({ room }) => room.history[0].players[0].name === 'Anna');
  await server.close();
  const again = await server.again();
  const { seats, history } = (await connect(again.url, code)).snapshot.room;
  for (const people of [seats, history[0].players]) expect(namesIn(people)).toEqual(['Anna', 'Benno']);
  expect(namesIn(must(await again.api.record(code, 1)).players)).toEqual(['Ana', 'Benno']);
});

test("a name that is empty, or reads like another's, is refused, and so is any from someone who is muted", async () => {
  const { url } = await serve();
  const [ana, ben] = (await seatTable(url, 'dots', 2)).players;
  const rename = (name) => ben.send({ type: 'set-name', name });
  expect(await rename(' ')).toEqual(refused('invalid', 'name'));
  // The first letter is Cyrillic.
  expect(await rename('\u0410NA')).toEqual(refused('illegal', 'already called'));
  must(await rename('BEN'));
  must(await ana.send({ type: 'mute', member: ben.snapshot.member, muted: true }));
  expect(await rename('Boo')).toEqual(refused('forbidden', 'muted'));
  await ana.sync();
  expect(namesIn(ana.snapshot.room.seats)).toEqual(['Ana', 'BEN']);
});
