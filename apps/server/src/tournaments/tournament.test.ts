import { games } from '@tableside/games';
import { LIMITS } from '@tableside/protocol';
import { range, replay, sum } from '@tableside/rules';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { because, post, refused } from '../testing/raw.ts';
import { seededSecrets, serve } from '../testing/serve.ts';
import { autoplay, connect, must, openRoom } from '../testing/table.ts';
import { connectToTournament, openTournament } from '../testing/tournament.ts';

const latest = ({ tables }) => tables.at(-1);

describe('rounds', () => {
  test('only the organiser starts one, in order, once, and when the last is over', async () => {
    const { url } = await serve();
    const cup = await openTournament(url, 0);
    expect(await cup.start(1)).toEqual(because('no-entrants'));
    for (const name of ['Ana', 'Ben', 'Cleo', 'Dev', 'Elif']) await cup.enter(name);
    expect(await cup.api.seat(cup.code, cup.tokens[0])).toEqual(refused('not-found'));
    expect(await cup.start(1, cup.tokens[0])).toEqual(refused('forbidden'));
    expect(await cup.start(1, 'nobody')).toEqual(refused('unauthorized'));
    expect(await cup.start(2)).toEqual(because('round-skipped'));

    for (const answer of await Promise.all([cup.start(1), cup.start(1)])) must(answer);
    const { tables, status } = await cup.read();
    expect([
      status,
      tables.map((round) => round.map(({ players }) => players.filter(Boolean).length)),
    ]).toEqual(['playing', [[3, 2]]]);
    expect(await cup.start(2)).toEqual(because('round-unfinished'));
    await cup.play();
    must(await cup.start(1));
    must(await cup.start(2));
    await cup.play();
    expect((await cup.read()).status).toBe('finished');
    expect(await cup.start(3)).toEqual(because('no-more-rounds'));
    expect(await cup.api.enter(cup.code, { name: 'Late' })).toEqual(because('tournament-over'));
    must(await cup.send({ type: 'set', rounds: 3 }));
    must(await cup.start(3));
    expect(await cup.send({ type: 'set', rounds: 2 })).toEqual(because('rounds-begun'));
  });

  test.each(['dots', 'deep-sea', 'dragons-gold'])(
    "at %s, the standings follow from the tables' own places",
    async (game) => {
      const { url, api } = await serve();
      const cup = await openTournament(url, 7, { game, rounds: 1, ...(game !== 'dots' && { options: {} }) });
      must(await cup.start(1));
      await cup.play();
      const { standings, tables, status } = await cup.read();
      const records = [];
      for (const { room } of tables[0]) {
        const [{ players, places }] = must(await api.room(room)).history;
        for (const [seat, { name, bot }] of players.entries()) {
          const others = places.toSpliced(seat, 1).map((place) => (1 + Math.sign(place - places[seat])) / 2);
          const points = standings.find((line) => line.name === name)?.points;
          expect(points).toEqual(bot ? undefined : expect.closeTo(sum(others) / others.length));
        }
        records.push(must(await api.record(room, 1)));
      }
      expect([status, standings.length, records.every((record) => replay(record, games).ok)]).toEqual([
        'finished',
        7,
        true,
      ]);
      expect(records[0].luck.seed).not.toBe(records[1].luck.seed);
    },
  );

  test('a table whose code another room has is made under another code', async () => {
    const secrets = seededSecrets(1);
    const server = await serve({ secrets });
    secrets.random = seededSecrets(2).random;
    const { code } = await openRoom(server.url);
    const cup = await openTournament(server.url, 4);
    // The seating takes one draw for its own luck, and the table's code is the next.
    const again = seededSecrets(2).random;
    secrets.random = { below: (bound) => (bound > 100 ? 1 : again.below(bound)) };
    must(await cup.start(1));
    expect(await server.context.services.store.read(cup.code, 0)).toContainEqual(
      expect.stringContaining(`"relocated","room":"${code}"`),
    );
    expect(must(await server.api.room(code)).status).toBe('lobby');
    await cup.play();
  });

  test('ending early leaves out the unfinished round, and stops its tables', async () => {
    const { url, api } = await serve();
    const cup = await openTournament(url, 8, { rounds: 3 });
    must(await cup.start(1));
    await cup.play();
    const points = ({ standings }) => standings.map((line) => [line.name, line.points]);
    const before = points(await cup.read());
    must(await cup.start(2));
    const { entrants, tables } = await cup.read();
    const [quick, slow] = tables[1];
    await cup.play(cup.tokens.filter((_, index) => quick.players.includes(entrants[index].id)));
    expect(points(await cup.read())).not.toEqual(before);
    must(await cup.send({ type: 'end' }));
    expect([(await cup.read()).status, points(await cup.read())]).toEqual(['finished', before]);
    expect(must(await api.room(slow.room)).history).toMatchObject([{ result: null }]);
    expect(await cup.start(3)).toEqual(because('tournament-over'));
  });
});

describe('a table', () => {
  test("gives no entrant a host's powers, and nobody else a seat", async () => {
    const { url, api } = await serve();
    const cup = await openTournament(url, 3);
    must(await cup.start(1));
    const clients = await Promise.all(cup.tokens.map(cup.sit));
    const { code, seats } = clients[0].snapshot.room;
    const hostly = [
      { type: 'abandon' },
      { type: 'pause' },
      { type: 'start' },
      { type: 'configure' },
      { type: 'lock', locked: true },
      { type: 'remove', member: seats[0].member },
      { type: 'issue-pass', pass: 'p'.repeat(22) },
    ];
    for (const client of clients)
      for (const order of hostly) expect(await client.send(order)).toEqual(refused('forbidden'));
    expect(await api.requestSeat(code, { member: seats[0].member })).toEqual(because('organiser-decides'));
    await cup.play();
    expect(must(await api.join(code, { name: 'Guest' })).seat).toBeNull();
    expect(await clients[0].send({ type: 'stand' })).toEqual(because('organiser-decides'));
  });

  test('follows the pause, the turn clock and a new name', async () => {
    const { url } = await serve();
    const cup = await openTournament(url, ['Rude', 'Ben', 'Cleo', 'Dev']);
    must(await cup.start(1));
    const player = await cup.sit(cup.tokens[1]);
    const entrant = await cup.idOf(0);
    expect(await cup.send({ type: 'rename', entrant, name: ' ben ' })).toEqual(because('name-taken'));
    must(await cup.send({ type: 'rename', entrant, name: 'Ana' }));
    must(await cup.send({ type: 'set', paused: true, turnSeconds: 30 }));
    await player.sync();
    expect(player.snapshot.room).toMatchObject({ paused: true, turnSeconds: 30 });
    expect(JSON.stringify(player.snapshot)).not.toContain('Rude');
    expect(await player.send({ type: 'resume' })).toEqual(because('host-only'));
    must(await cup.send({ type: 'set', paused: false }));
    await cup.play();
  });

  test('is finished by bots with nobody there, and counts only for those who had come', async () => {
    const { url } = await serve();
    const cup = await openTournament(url, 4, { rounds: 1 });
    must(await cup.start(1));
    must(await cup.send({ type: 'set', paused: true }));
    const player = await cup.sit(cup.tokens[0]);
    const [{ room }] = latest(await cup.read());
    must(await cup.send({ type: 'finish-table', table: room }));
    expect(await player.send({ type: 'return' })).toMatchObject({ ok: false });
    player.close();
    const { tables } = await connectToTournament(url, cup.code).until(({ status }) => status === 'finished');
    expect(tables[0][0].result.counted).toEqual([await cup.idOf(0)]);
  });

  test('gives a bot the seat of someone who withdraws, and a latecomer the seat of a bot', async () => {
    const { url } = await serve();
    const cup = await openTournament(url, 4, { rounds: 1 });
    must(await cup.start(1));
    const leaver = await cup.sit(cup.tokens[0]);
    const [{ room: table }] = latest(await cup.read());
    await cup.enter('Late');
    const reseat = { type: 'reseat', entrant: await cup.idOf(4), table };
    expect(await cup.send(reseat)).toEqual(because('no-bot-seat'));
    expect(await cup.send({ type: 'withdraw', entrant: await cup.idOf(0) }, cup.tokens[1])).toEqual(
      because('organiser-only'),
    );
    must(await cup.send({ type: 'withdraw' }, cup.tokens[0]));
    await expect.poll(() => leaver.status).toBe('closed');
    expect(await cup.api.seat(cup.code, cup.tokens[0])).toEqual(because('no-seat'));
    must(await cup.send(reseat));
    await cup.play(cup.tokens.slice(1));
    const { standings } = await cup.read();
    expect(standings.map(({ name }) => name).sort()).toEqual(['Entrant 1', 'Entrant 2', 'Entrant 3', 'Late']);
    expect(sum(standings.map(({ points }) => points))).toBeCloseTo(2);
  });

  test('gives nobody a second seat in a round, and gives back one that was given up', async () => {
    const { url } = await serve();
    const cup = await openTournament(url, 3);
    must(await cup.start(1));
    must(await cup.send({ type: 'set', paused: true }));
    const [{ room: table }] = latest(await cup.read());
    await cup.enter('Late');
    await cup.enter('Later');
    const [first, second, , late, later] = (await cup.read()).entrants.map(({ id }) => id);
    must(await cup.send({ type: 'withdraw', entrant: first }));
    for (const entrant of [late, later]) must(await cup.send({ type: 'reseat', entrant, table }));
    must(await (await cup.sit(cup.tokens[1])).send({ type: 'stand' }));
    must(await cup.send({ type: 'withdraw', entrant: second }));
    must(await cup.send({ type: 'admit', entrant: first }));
    expect(await cup.send({ type: 'reseat', entrant: first, table })).toEqual(because('has-table'));
    must(await cup.send({ type: 'admit', entrant: second }));
    expect((await cup.sit(cup.tokens[1])).snapshot.seat).not.toBeNull();
  });

  test('with a turn clock, is played out though everyone has gone', async () => {
    const clock = new FakeClock();
    const cup = await openTournament((await serve({ clock })).url, 2, { rounds: 1 });
    must(await cup.send({ type: 'set', turnSeconds: 5 }));
    must(await cup.start(1));
    await clock.advance(4000);
    expect((await cup.read()).status).toBe('playing');
    await clock.advance(20_000);
    expect((await cup.read()).tables).toMatchObject([[{ status: 'finished', result: { counted: [] } }]]);
  });

  test('that cannot be started keeps the organiser from nothing', async () => {
    const catalogue = games.map((game) => ({ ...game, setup: () => null.boom }));
    const cup = await openTournament((await serve({ catalogue })).url, 4);
    must(await cup.start(1));
    must(await cup.send({ type: 'finish-table', table: latest(await cup.read())[0].room }));
    expect(latest(await cup.read())).toMatchObject([{ status: 'void' }]);
  });

  test('is given again to a program that is withdrawn and let back in', async () => {
    const { url } = await serve();
    const cup = await openTournament(url, 4);
    must(await cup.start(1));
    const [client, entrant] = [connectToTournament(url, cup.code, cup.tokens[0]), await cup.idOf(0)];
    const tables = client.tables();
    const { room } = await (await tables.next()).value.until();
    must(await cup.send({ type: 'withdraw', entrant }));
    await client.until(({ entrants }) => entrants[0].status === 'withdrawn');
    must(await cup.send({ type: 'admit', entrant }));
    await client.until(({ entrants }) => entrants[0].status === 'in');
    expect(await (await tables.next()).value.until()).toMatchObject({
      member: entrant,
      room: { code: room.code },
    });
    await tables.return();
  });

  test('takes back a program that is withdrawn and let in again before it has heard', async () => {
    const { url } = await serve();
    const cup = await openTournament(url, 4, { rounds: 1 });
    must(await cup.start(1));
    const [client, entrant] = [connectToTournament(url, cup.code, cup.tokens[0]), await cup.idOf(0)];
    const { value: table } = await client.tables().next();
    await table.until();
    const statuses = [];
    table.subscribe(() => statuses.push(table.status));
    must(await cup.send({ type: 'withdraw', entrant }));
    must(await cup.send({ type: 'admit', entrant }));
    await table.until(() => statuses.includes('offline') && table.status === 'online');
    autoplay(table);
    await cup.play(cup.tokens.slice(1));
    expect(latest(await cup.read())[0].result.counted).toContain(entrant);
  });

  test('gives a program its table only once, if it heard of being withdrawn but kept its connection', async () => {
    const { url } = await serve();
    const cup = await openTournament(url, 4, { rounds: 1 });
    must(await cup.start(1));
    const [client, entrant] = [connectToTournament(url, cup.code, cup.tokens[0]), await cup.idOf(0)];
    const tables = client.tables();
    const { value: table } = await tables.next();
    await table.until();
    must(await cup.send({ type: 'withdraw', entrant }));
    await client.until(({ entrants }) => entrants[0].status === 'withdrawn');
    must(await cup.send({ type: 'admit', entrant }));
    await client.until(({ entrants }) => entrants[0].status === 'in');
    await expect.poll(() => table.status).not.toBe('offline');
    const kept = table.status === 'online' ? table : (await tables.next()).value;
    await kept.until();
    const next = tables.next();
    await cup.play();
    expect((await next).done).toBe(true);
  });

  test('sends away for good a program that is withdrawn, which is then told so by `until`', async () => {
    const { url } = await serve();
    const cup = await openTournament(url, 4);
    must(await cup.start(1));
    const client = connectToTournament(url, cup.code, cup.tokens[0]);
    const { value: table } = await client.tables().next();
    await table.until();
    must(await cup.send({ type: 'withdraw' }, cup.tokens[0]));
    await expect.poll(() => table.status).toBe('closed');
    client.close();
    await expect(table.until()).rejects.toThrow(table.problem.message);
    await expect(client.until()).rejects.toThrow('closed');
  });

  test('tells those who ask whom it is waiting for', async () => {
    const { url } = await serve();
    const cup = await openTournament(url, 4);
    must(await cup.start(1));
    const [wall, entrant] = [
      connectToTournament(url, cup.code, undefined, true),
      connectToTournament(url, cup.code, cup.tokens[0]),
    ];
    const { room, view, member } = (await cup.sit(cup.tokens[0])).snapshot;
    const ids = room.seats.map((seat) => seat.member);
    await expect
      .poll(() => wall.waits)
      .toEqual([
        { room: room.code, awaited: [ids[view.turn]], away: ids.filter((id) => id !== member), slow: false },
      ]);
    expect([entrant.waits, entrant.role.entrant]).toEqual([[], member]);
  });
});

describe('people', () => {
  test('someone who lost their browser is given their place back, but not while they are there or have only just gone', async () => {
    const clock = new FakeClock();
    const { url } = await serve({ clock });
    const cup = await openTournament(url, 4);
    must(await cup.start(1));
    const [old, entrant] = [await cup.sit(cup.tokens[0]), await cup.idOf(0)];
    expect(await cup.api.requestPlace(cup.code, { entrant })).toEqual(because('still-here'));
    await clock.advance(LIMITS.coverAfterMs);
    old.close();
    await expect
      .poll(async () => (await cup.api.requestPlace(cup.code, { entrant, key: 'new' })).ok)
      .toBe(true);
    const { token } = must(await cup.api.requestPlace(cup.code, { entrant, key: 'new' }));
    const asker = connectToTournament(url, cup.code, token);
    const role = async () => (await clock.advance(100), asker.role);
    await expect.poll(role).toEqual({ entrant: null, asking: true });
    const grant = { type: 'answer-request', request: asker.tournament.requests[0].id, granted: true };
    expect(await cup.send(grant)).toEqual(because('just-left'));
    await clock.advance(LIMITS.coverAfterMs);
    must(await cup.send(grant));
    await expect.poll(role).toEqual({ entrant, asking: false });
    const { member, room } = (await cup.sit(token)).snapshot;
    expect(member).toBe(entrant);
    await expect(connect(url, room.code, cup.tokens[0])).rejects.toThrow('does not belong');
  });

  test('with approval on, a newcomer is not seated until they are admitted', async () => {
    const { url } = await serve();
    const cup = await openTournament(url, 2);
    must(await cup.send({ type: 'set', approval: true }));
    const [admitted, waiting] = [await cup.enter('Cleo'), await cup.enter('Dev')];
    must(await cup.send({ type: 'admit', entrant: await cup.idOf(2) }));
    must(await cup.start(1));
    must(await cup.api.seat(cup.code, admitted));
    expect([await cup.api.seat(cup.code, waiting), (await cup.read()).standings.length]).toEqual([
      because('no-seat'),
      3,
    ]);
  });

  test("the organiser's link works once, and the first device goes on working", async () => {
    const cup = await openTournament((await serve()).url, 1);
    const pass = 'p'.repeat(22);
    must(await cup.send({ type: 'issue-pass', pass }));
    const { token } = must(await cup.api.claim(cup.code, { pass, key: '1' }));
    expect(await cup.api.claim(cup.code, { pass: 'q'.repeat(22), key: '1' })).toEqual(
      because('organiser-pass-spent'),
    );
    expect(await cup.api.claim(cup.code, { pass })).toEqual(because('organiser-pass-spent'));
    for (const bearer of [token, cup.token])
      must(await cup.send({ type: 'announce', text: 'Hello' }, bearer));
  });

  test('a repeated key is one entrant, and a repeated name gets a number', async () => {
    const cup = await openTournament((await serve()).url, ['Ana']);
    const enter = () => cup.api.enter(cup.code, { name: ' ANA', key: 'k' });
    expect(await enter()).toEqual(await enter());
    expect((await cup.read()).standings.map(({ name }) => name)).toEqual(['Ana', 'ANA 2']);
  });

  test('nothing that anyone may read holds a token or its hash', async () => {
    const { url, api, logged } = await serve();
    const cup = await openTournament(url, 4);
    must(await cup.start(1));
    const tournament = await cup.read();
    const shown = [
      tournament,
      await connectToTournament(url, cup.code).until(),
      await api.room(latest(tournament)[0].room),
      logged,
    ];
    for (const token of [cup.token, ...cup.tokens]) expect(JSON.stringify(shown)).not.toContain(token);
    expect(JSON.stringify(shown.slice(0, 2))).not.toMatch(/[0-9a-f]{32}/);
  });

  test('256 behind one address meet no limit through two rounds, and the next is refused', async () => {
    const { url, api } = await serve({}, { RATE_LIMIT: 'on' });
    const cup = await openTournament(url, LIMITS.entrants);
    expect(await cup.api.enter(cup.code, { name: 'One more' })).toEqual(refused('forbidden', '256 entrants'));
    await Promise.all(cup.tokens.map((token) => connectToTournament(url, cup.code, token).until()));
    for (const round of [1, 2]) {
      must(await cup.start(round));
      await cup.play();
      const rooms = latest(await cup.read()).flatMap(({ room }) => range(4).map(() => room));
      for (const room of rooms) must(await api.record(room, 1));
    }
    expect(sum((await cup.read()).standings.map(({ points }) => points))).toBeCloseTo(256);
  });
});

test.each([
  [{ name: '  ' }, 'visible character'],
  [{ name: 'x'.repeat(41) }, 'at most 40'],
  [{ game: 'chess' }, 'no game "chess"'],
  [{ options: { games: 0 } }, 'games'],
  ...[0, 31, 1.5, '3', undefined].map((rounds) => [{ rounds }, '1 to 30 rounds']),
  [{ seating: 'swiss' }, '"mixed" or "standing"'],
])('creating one with %o is refused with the cause', async (change, words) => {
  const { url } = await serve();
  const response = await post(`${url}/api/tournaments`, { name: 'Cup', game: 'dots', rounds: 2, ...change });
  expect([response.status, (await response.json()).error.message]).toEqual([
    400,
    expect.stringContaining(words),
  ]);
});

test('the results open in a spreadsheet, with names kept as text', async () => {
  const { url } = await serve();
  const cup = await openTournament(url, ['=1+1', '007', 'Zoë, "Z"', '李'], { rounds: 1 });
  must(await cup.start(1));
  await cup.enter('Late');
  await cup.play(cup.tokens.slice(0, 4));
  const file = Buffer.from(
    await (await fetch(`${url}/api/tournaments/${cup.code}/results.csv`)).arrayBuffer(),
  );
  const rows = parse(file, { bom: true, columns: true });
  expect([...file.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(rows.map(({ Name }) => Name).sort()).toEqual(["'007", "'=1+1", 'Late', 'Zoë, "Z"', '李']);
  expect(sum(rows.map(({ Points }) => Number(Points)))).toBeCloseTo(2);
  expect(rows.find(({ Name }) => Name === 'Late')).toMatchObject({ Points: '0', 'Round 1': '' });
});

describe('the operator', () => {
  const asAdmin = { ADMIN_KEY: 'key' };

  test('can ask for a key to create one', async () => {
    const { url } = await serve({}, { CREATE_KEY: 'sesame' });
    await expect(openTournament(url, 0)).rejects.toThrow('unauthorized');
    await openTournament(url, 1, { createKey: 'sesame' });
  });

  test('deletes one with all its tables, and no other room', async () => {
    const { url, api, context } = await serve({}, asAdmin);
    const [{ code }, cup] = [await openRoom(url), await openTournament(url, 8)];
    must(await cup.start(1));
    await cup.play();
    must(await cup.start(2));
    const clients = [await cup.sit(cup.tokens[0]), connectToTournament(url, cup.code)];
    await clients[1].until();
    expect(must(await api.adminRooms('key')).rooms.filter(({ kind }) => kind === 'tournament')).toMatchObject(
      [{ code: cup.code, open: { name: 'Cup' } }],
    );
    expect(await api.room(cup.code)).toEqual(because('is-tournament'));
    expect(await cup.api.tournament(code)).toEqual(because('no-such-tournament'));
    must(await api.deleteRoom('key', cup.code));
    await expect.poll(() => clients.map(({ problem }) => problem?.code)).toEqual(['not-found', 'not-found']);
    expect(await context.services.store.list('', 100)).toMatchObject([{ code }]);
  });

  test('can delete one table, which is not made again and holds nothing up', async () => {
    const { url, api } = await serve({}, asAdmin);
    const cup = await openTournament(url, 4);
    must(await cup.start(1));
    const [{ room }] = latest(await cup.read());
    must(await api.deleteRoom('key', room));
    must(await cup.start(2));
    expect([(await cup.read()).tables[0][0].status, await api.room(room)]).toEqual([
      'void',
      refused('not-found'),
    ]);
  });

  test('has it deleted after KEEP_DAYS, with its tables', async () => {
    const first = await serve();
    const cup = await openTournament(first.url, 4, { rounds: 1 });
    must(await cup.start(1));
    await cup.play();
    await cup.read();
    await first.close();
    for (const [days, left] of [
      [2, 2],
      [4, 0],
    ]) {
      const clock = new FakeClock(Date.now() + days * 86_400_000);
      const { context, close } = await serve({ clock }, { DATA_DIR: first.folder, KEEP_DAYS: '3' });
      await clock.advance(3_600_000);
      expect(await context.services.store.list('', 10)).toHaveLength(left);
      await close();
    }
  });
});
