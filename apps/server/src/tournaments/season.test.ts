import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { newPerson } from '../testing/person.ts';
import { because, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { must } from '../testing/table.ts';
import { openTournament, tournamentAt } from '../testing/tournament.ts';

async function afterFirstEvent(request = {}) {
  const server = await serve({}, { ADMIN_KEY: 'key' });
  const first = await openTournament(server.url, ['Ben', 'Cleo', 'Dev'], { rounds: 1, ...request });
  const ana = await newPerson(server.url);
  await first.enter('Ana', ana.person);
  expect(await first.api.createNext(first.code, first.token)).toEqual(because('event-unfinished'));
  must(await first.start(1));
  await first.play();
  const next = async (body = {}) =>
    tournamentAt(server.url, must(await first.api.createNext(first.code, first.token, body)));
  return { server, first, ana, next };
}

test('the next event has the same settings, is started once, and only by the organiser', async () => {
  const settings = { seating: 'standing', chat: 'phrases', visitors: false };
  const { server, first, next } = await afterFirstEvent(settings);
  must(await first.send({ type: 'set', approval: true, turnSeconds: 30 }));
  expect(await first.api.createNext(first.code, first.tokens[0])).toEqual(refused('forbidden'));
  const [second, again] = await Promise.all([
    next({ key: 'k', name: 'May' }),
    next({ key: 'k', name: 'May' }),
  ]);
  expect(again).toMatchObject({ code: second.code, token: second.token });
  expect(await first.api.createNext(first.code, first.token)).toEqual(because('has-next'));
  expect(await first.send({ type: 'set', rounds: 2 })).toEqual(because('has-next'));
  const { options, next: code } = await first.read();
  expect(await second.read()).toMatchObject({
    ...{ ...settings, code, options, name: 'May', rounds: 1, approval: true, turnSeconds: 30 },
    ...{ previous: first.code, status: 'lobby', entrants: [] },
  });
  must(await server.api.deleteRoom('key', second.code));
  expect((await next()).code).not.toBe(second.code);
});

test('people are recognised by their devices or by the organiser, and a missed event costs nothing', async () => {
  const { server, first, ana, next } = await afterFirstEvent();
  const before = must(await first.api.season(first.code)).standings;
  const second = await next({ name: 'May 5' });
  await second.enter('Anna', (await ana.another()).person);
  for (const name of ['Ben', 'Cleo', 'Elif']) await second.enter(name);
  must(await second.send({ type: 'recognise', entrant: await second.idOf(1), regular: await first.idOf(0) }));
  const stranger = { type: 'recognise', entrant: await second.idOf(2), regular: 'nobody' };
  expect(await second.send(stranger)).toEqual(because('no-such-regular'));
  must(await second.start(1));
  await second.play();
  must(await server.api.deleteRoom('key', first.code));
  await server.close();
  const { url } = await server.again();

  const { standings } = must(await second.api.season(second.code));
  const lineOf = (lines, name) => lines.find((line) => line.name === name);
  expect(standings.map(({ name, played }) => `${name} ${played}`).sort()).toEqual([
    'Anna 2',
    'Ben 2',
    'Cleo 1',
    'Cleo 1',
    'Dev 1',
    'Elif 1',
  ]);
  expect(lineOf(standings, 'Dev').average).toBe(lineOf(before, 'Dev').average);
  const points = [lineOf(before, 'Ana').points, lineOf((await second.read()).standings, 'Anna').points];
  expect(lineOf(standings, 'Anna').average).toBeCloseTo((points[0] + points[1]) / 2);

  const file = await (await fetch(`${url}/api/tournaments/${second.code}/season.csv?lang=de`)).text();
  const rows = parse(file, { delimiter: ';', columns: true });
  expect(rows.find(({ Name }) => Name === 'Dev')).toMatchObject({ Partien: '1', "'2. May 5": '' });
});

test('nobody counts twice, and a season shows no name that the organiser has turned down', async () => {
  const { first, ana, next } = await afterFirstEvent();
  const second = await next();
  const namesNow = async () =>
    must(await second.api.season(second.code))
      .standings.map(({ name }) => name)
      .sort();
  for (const name of ['Rude', 'Twin']) await second.enter(name, ana.person);
  const twin = { type: 'recognise', entrant: await second.idOf(1), regular: await first.idOf(3) };
  expect(await second.send(twin)).toEqual(because('regular-taken'));
  expect((await second.read()).entrants[1]).not.toHaveProperty('regular');
  must(await second.send({ type: 'withdraw', entrant: await second.idOf(0) }));
  must(await second.send({ type: 'rename', entrant: await first.idOf(0), name: 'Benno' }));
  expect(await namesNow()).toEqual(['Ana', 'Benno', 'Cleo', 'Dev']);
});

test('a device that has changed hands is known by its latest player, whose typed name is not handed out', async () => {
  const { server, ana, next } = await afterFirstEvent();
  const second = await next();
  await second.enter('Cara', ana.person);
  const entrant = await second.idOf(0);
  must(await second.send({ type: 'recognise', entrant, regular: null }));
  must(await second.send({ type: 'set', friendlyNames: 'en' }));
  must(await second.start(1));
  await second.play();
  const third = tournamentAt(server.url, must(await second.api.createNext(second.code, second.token)));
  await third.enter('Cara', ana.person);
  expect((await third.read()).entrants).toMatchObject([
    { regular: entrant, name: expect.not.stringContaining('Cara') },
  ]);
});

test('a new season starts from nothing, and gives people their friendly names back', async () => {
  const { first, ana, next } = await afterFirstEvent({ friendlyNames: 'en' });
  const second = await next({ newSeason: true });
  await second.enter('Rude', ana.person);
  expect((await second.read()).entrants[0].name).toBe((await first.read()).entrants[3].name);
  expect(must(await second.api.season(second.code)).standings).toEqual([]);
  expect(must(await first.api.season(first.code)).standings).toHaveLength(4);
});
