import { games } from '@tableside/games';
import { LIMITS } from '@tableside/protocol';
import { readRecord, replay, sum } from '@tableside/rules';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { because } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { autoplay, connect, must, openRoom, playUntil, startTable } from '../testing/table.ts';

const bytesOf = (text) => new TextEncoder().encode(text);

test('the history and the record say who played how much of each seat', async () => {
  const server = await serve();
  const { code, tokens, players } = await startTable(server.url, 'deep-sea', 3);
  const [ana, ben, cleo] = players;
  await playUntil(players, ({ view }) => view.round === 2 && view.turn === 1);
  must(await ana.send({ type: 'set-room', turnSeconds: 5 }));
  await ana.until(({ room }) => room.seats[1].covered);
  must(await ana.send({ type: 'set-room', turnSeconds: null }));
  must(await cleo.send({ type: 'stand' }));
  autoplay(ana);
  const [past] = (await ben.until(({ winners }) => winners)).room.history;
  const some = expect.toSatisfy((count) => count > 0);
  expect(past.parts).toMatchObject([
    [{ name: 'Ana', moves: some, covered: 0 }],
    [{ name: 'Ben', moves: some, covered: some }],
    [
      { name: 'Cleo', bot: false, moves: some },
      { name: 'Pip', bot: true, moves: some },
    ],
  ]);

  const record = must(await server.api.record(code, 1));
  expect(record.played.parts.map((parts) => sum(parts.map(({ moves, covered }) => moves + covered)))).toEqual(
    [0, 1, 2].map((seat) => record.inputs.filter((input) => input.seat === seat).length),
  );
  // A release that knows nothing of the account passes over it, and comes to the same seal.
  expect(must(replay({ ...record, played: undefined }, games)).seal).toBe(must(replay(record, games)).seal);
  record.played.parts[1][0].covered = 0;
  expect(replay(record, games).error.reason).toBe('parts-altered');

  must(await ana.send({ type: 'start' }));
  await server.close();
  const { url } = await server.again();
  expect((await connect(url, code, tokens[0])).snapshot.room.history).toEqual([past]);
});

async function playedBy(names) {
  const { url, api } = await serve({ clock: new FakeClock() });
  const { code, tokens } = await openRoom(url, 'deep-sea', 1);
  for (const name of names) tokens.push(must(await api.join(code, { name })).token);
  const players = await Promise.all(tokens.map((token) => connect(url, code, token)));
  must(await players[0].send({ type: 'start' }));
  await Promise.all(players.map((player) => player.sync()));
  await playUntil(players, ({ winners }) => winners);
  return { url, api, code, host: players[0] };
}

test('the CSV has a row for each player of each match, and names stay text', async () => {
  const names = ['=1+1', '@SUM(A1)', '-2;=3', 'Zoë, "Z"', '＝1'];
  const { url, code, host } = await playedBy(names);
  for (const type of ['start', 'abandon']) must(await host.send({ type }));
  const response = await fetch(`${url}/api/rooms/${code}/history.csv`);
  const bytes = Buffer.from(await response.arrayBuffer());
  expect([response.headers.get('content-type'), bytes.toString('hex', 0, 3)]).toEqual([
    'text/csv; charset=utf-8',
    'efbbbf',
  ]);
  const rows = parse(bytes, { bom: true, columns: true });
  const { places, result } = host.snapshot.room.history[0];
  for (const [seat, Player] of ['Ana', "'=1+1", "'@SUM(A1)", "'-2;'=3", 'Zoë, "Z"', "'＝1"].entries())
    expect(rows.filter((row) => row.Player === Player)).toMatchObject([
      {
        Game: 'Deep Sea Adventure',
        'Started (UTC)': expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/),
        Place: String(places[seat]),
        Score: String(result.scores[seat]),
        Outcome: result.winners.includes(seat) ? 'won' : 'played',
        'Played (%)': '100',
      },
      { Match: '2', Place: '', Outcome: 'abandoned' },
    ]);
});

test('the host begins a new season between matches, and the old one stays', async () => {
  const { url, api, code, host } = await playedBy(['Ben']);
  const guest = await connect(url, code, must(await api.join(code, { name: 'Cleo' })).token);
  expect(await guest.send({ type: 'new-season' })).toEqual(because('host-only'));
  must(await host.send({ type: 'new-season' }));
  expect(await host.send({ type: 'new-season' })).toEqual(because('season-empty'));
  must(await host.send({ type: 'start' }));
  expect(await host.send({ type: 'new-season' })).toEqual(because('finish-first'));
  expect(must(await api.room(code))).toMatchObject({ seasons: [2], history: [{ number: 1 }] });
  const rows = parse(await must(await api.seasonCsv(code)).text(), { columns: true });
  expect(rows.map(({ Season, Game, Matches }) => [Season, Game, Matches].join())).toEqual([
    ...Array(2).fill('1,All games,1'),
    ...Array(2).fill('1,Deep Sea Adventure,1'),
  ]);
});

test('a record that was saved again with decomposed accents verifies, with the same seal', async () => {
  const { api, code } = await playedBy(['Zoë', 'Adébáyọ̀', '한나']);
  const record = must(await api.record(code, 1));
  const resaved = JSON.stringify(record).normalize('NFD');
  expect(resaved).not.toBe(JSON.stringify(record));
  expect(must(replay(must(readRecord(bytesOf(resaved))), games)).seal).toBe(must(replay(record, games)).seal);
});

test("an unhurried room's bots play on when the last person leaves, so its summary names the next person", async () => {
  const clock = new FakeClock();
  const { url, api } = await serve({ clock }, { BOT_DELAY_MS: '100' });
  const { code, tokens } = await openRoom(url, 'dots', 1);
  const ana = await connect(url, code, tokens[0]);
  must(await ana.send({ type: 'set-room', unhurried: true, name: 'Slow' }));
  for (const type of ['add-bot', 'add-bot', 'add-bot', 'start']) must(await ana.send({ type }));
  await clock.advance(LIMITS.hostAfterMs);
  await ana.sync();
  await playUntil([ana], ({ view }) => view.turn === 1);
  const watcher = await connect(url, code);
  ana.close();
  await watcher.until(({ room }) => !room.seats[0].connected);
  expect(must(await api.summary(code)).awaited).toEqual([]);
  await clock.advance(LIMITS.hostAfterMs);
  expect(must(await api.summary(code))).toMatchObject({
    name: 'Slow',
    players: ['Ana', 'Pip', 'Cog', 'Juno'],
    awaited: [ana.snapshot.member],
  });
});
