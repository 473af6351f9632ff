// How a round begins and ends, for everyone who is in it.
import { games } from '@tableside/games';
import { replay } from '@tableside/rules';
import { io } from 'socket.io-client';
import { describe, expect, test } from 'vitest';
import { because } from '../testing/raw.ts';
import { later } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { SkippingClock } from '../testing/skipping-clock.ts';
import { autoplay, must, playOne } from '../testing/table.ts';
import { connectToTournament, openTournament } from '../testing/tournament.ts';

describe("a table's luck", () => {
  test("is checked against the hash that each entrant was shown, and holds each one's bytes", async () => {
    const { url, api } = await serve();
    const cup = await openTournament(url, 7, { rounds: 1 });
    const clients = cup.tokens.map((token) => connectToTournament(url, cup.code, token));
    await Promise.all(clients.map((client) => client.until()));
    must(await cup.start(1));
    await cup.play();
    for (const client of clients) {
      const [[room, witness]] = client.luck;
      const record = must(await api.record(room, 1));
      expect([witness.bytes.length, replay(record, games, witness).ok]).toEqual([32, true]);
      expect(replay(record, games, { ...witness, bytes: 'ab' }).ok).toBe(false);
    }
  });

  test('holds up no round for long, and takes no bytes once the match has started', async () => {
    const clock = new SkippingClock();
    const { url } = await serve({ clock });
    const cup = await openTournament(url, 4);
    const auth = { token: cup.tokens[0], calls: true };
    const asleep = io(`${url}/tournament`, { query: { room: cup.code }, auth, transports: ['websocket'] });
    later(() => asleep.close());
    await new Promise((resolve) => asleep.once('update', resolve));
    const starting = cup.start(1);
    const { commitment } = await new Promise((resolve) =>
      asleep.on('update', ({ call }) => call?.luck && resolve(call.luck)),
    );
    await clock.skip(3000);
    must(await starting);
    expect((await cup.sit(cup.tokens[0])).snapshot.room).toMatchObject({
      status: 'playing',
      match: { commitment },
    });
    expect(await cup.api.contribute(cup.code, cup.tokens[0], { commitment, bytes: 'ab' })).toEqual(
      because('luck-closed'),
    );
  });
});

test('an entrant is told when it is their turn, wherever they are', async () => {
  const { url } = await serve();
  const cup = await openTournament(url, 4);
  must(await cup.start(1));
  const { players } = (await cup.read()).tables[0][0];
  const clients = cup.tokens.map((token) => connectToTournament(url, cup.code, token));
  const awaited = () => clients.filter((client) => client.awaited).map(({ role }) => role.entrant);
  const seated = await Promise.all(cup.tokens.map(cup.sit));
  for (let moves = 0; moves < 2; moves++) {
    await expect.poll(awaited, { timeout: 10_000 }).toEqual([players[seated[0].snapshot.view.turn]]);
    await playOne(seated);
  }
});

test("a latecomer's table says that the seat does not count for them yet", async () => {
  const { url } = await serve();
  const cup = await openTournament(url, 3, { options: { rules: 'hunt', games: 4 } });
  must(await cup.start(1));
  const seated = await Promise.all(cup.tokens.map(cup.sit));
  const playing = seated.map((client) => autoplay(client, 20));
  await expect.poll(() => playing[0].accepted.length, { timeout: 10_000 }).toBeGreaterThan(2);
  must(await cup.send({ type: 'set', paused: true }));
  await cup.enter('Late');
  const [entrant, table] = [await cup.idOf(3), seated[0].snapshot.room.code];
  must(await cup.send({ type: 'reseat', entrant, table }));
  const wall = connectToTournament(url, cup.code, undefined, true);
  await expect.poll(() => wall.waits[0]?.uncounted, { timeout: 10_000 }).toEqual([entrant]);
  expect(wall.tournament.tables[0][0].latecomers).toEqual([entrant]);
});

test('nobody who finished no match has a place', async () => {
  const { url } = await serve();
  const ranksAfter = async (rounds) => {
    const cup = await openTournament(url, 4);
    must(await cup.start(1));
    if (rounds > 0) await cup.play();
    await cup.enter('Late');
    must(await cup.send({ type: 'end' }));
    return (await cup.read()).standings.map(({ rank }) => rank);
  };
  expect(await ranksAfter(0)).toEqual(Array(5).fill(null));
  expect(await ranksAfter(1)).toEqual([1, ...Array(3).fill(expect.any(Number)), null]);
});

test('with everyone withdrawn, starting says so', async () => {
  const cup = await openTournament((await serve()).url, 1);
  must(await cup.send({ type: 'withdraw', entrant: await cup.idOf(0) }));
  expect(await cup.start(1)).toEqual(because('nobody-in'));
});

test('a pause ends with its round, and one that is set between rounds holds for the next', async () => {
  const { url } = await serve();
  const cup = await openTournament(url, 4, { rounds: 3 });
  const isPausedIn = async (round) => {
    must(await cup.start(round));
    const { room } = (await cup.sit(cup.tokens[0])).snapshot;
    must(await cup.send({ type: 'set', paused: true }));
    must(await cup.send({ type: 'finish-table', table: room.code }));
    await connectToTournament(url, cup.code).until(({ tables }) => tables[round - 1]?.[0].result);
    return room.paused;
  };
  expect([await isPausedIn(1), await isPausedIn(2), (await cup.read()).paused]).toEqual([
    false,
    false,
    false,
  ]);
  must(await cup.send({ type: 'set', paused: true }));
  expect(await isPausedIn(3)).toBe(true);
});

test("the operator's list names what is not in memory, and says which table of which tournament a room is", async () => {
  const server = await serve({}, { ADMIN_KEY: 'key' });
  const cup = await openTournament(server.url, 4);
  must(await cup.start(1));
  await cup.play();
  must(await cup.start(2));
  must(await server.api.createRoom({ game: 'deep-sea', name: 'Ana', roomName: 'Club' }));
  await server.close();
  const { rooms } = must(await (await server.again()).api.adminRooms('key'));
  const table = (round, unfinished) => ({
    name: 'Cup',
    tableOf: cup.code,
    table: { round, number: 1, unfinished },
  });
  const listed = [
    { name: 'Club', game: 'deep-sea', open: null },
    { name: 'Cup', game: 'dots', kind: 'tournament' },
    table(1, false),
    table(2, true),
  ];
  expect(rooms).toEqual(expect.arrayContaining(listed.map((room) => expect.objectContaining(room))));
});
