import { RoomClient } from '@tableside/client';
import { games } from '@tableside/games';
import { newestGames, range } from '@tableside/rules';
import { expect, test } from 'vitest';
import { because } from '../testing/raw.ts';
import { later } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { connect, must, openRoom, playOne, playUntil, startTable } from '../testing/table.ts';

const apartFromTime = (snapshot) => ({ ...snapshot, revision: 0, clock: snapshot.clock?.totalMs });

test.each(newestGames(games))(
  "a snapshot by HTTP of $name is what that viewer's socket has",
  async ({ id }) => {
    const { url, api } = await serve();
    const { code, tokens, players } = await startTable(url, id);
    for (let move = 0; move < 12; move++) await playOne(players);
    const snapshotFor = async (credentials) => must(await api.snapshot(code, credentials)).snapshot;
    for (const [seat, token] of tokens.entries()) {
      await players[seat].sync();
      expect(apartFromTime(await snapshotFor({ token }))).toEqual(apartFromTime(players[seat].snapshot));
    }
    const [anonymous, onScreen] = [
      await snapshotFor({}),
      await snapshotFor({ token: tokens[0], view: 'public' }),
    ];
    const { snapshot } = await connect(url, code);
    expect(apartFromTime(anonymous)).toEqual(apartFromTime(snapshot));
    expect([onScreen.view, onScreen.log]).toEqual([snapshot.view, snapshot.log]);
  },
);

test('it shows its viewer as there, and nobody else hears of them', async () => {
  const { url, api } = await serve();
  const { code, tokens } = await openRoom(url);
  const connected = ({ seats }) => seats.map((seat) => seat.connected);
  const { snapshot } = must(await api.snapshot(code, { token: tokens[1] }));
  expect(connected(snapshot.room)).toEqual([false, true, false, false]);
  expect(connected(must(await api.room(code)))).toEqual([false, false, false, false]);
});

test('it is refused to whoever a socket would be', async () => {
  const { api } = await serve();
  const { code, token, invite } = must(await api.createRoom({ game: 'dots', name: 'Ana', private: true }));
  expect(await api.snapshot(code)).toEqual(because('room-private'));
  expect(await api.snapshot(code, { invite: 'a'.repeat(32) })).toEqual(because('room-private'));
  expect(await api.snapshot(code, { invite, token: 'a'.repeat(64) })).toEqual(because('unknown-token'));
  expect(await api.snapshot(code, { token: 7 })).toMatchObject({ error: { code: 'invalid' } });
  expect(must(await api.snapshot(code, { invite })).snapshot.member).toBeNull();
  expect(must(await api.snapshot(code, { token })).snapshot.host).toBe(true);
});

test("a crowd's players have one, and its spectators wait for their sockets", async () => {
  const { url, api } = await serve();
  const { code, tokens } = await openRoom(url);
  for (const guest of range(51)) must(await api.join(code, { name: `Guest ${guest}`, role: 'spectator' }));
  expect(must(await api.snapshot(code)).snapshot).toBeNull();
  expect(must(await api.snapshot(code, { token: tokens[1] })).snapshot.seat).toBe(1);
});

test("a match that is started before the host's socket has opened still has their luck in it", async () => {
  const { url, api } = await serve();
  const { code, tokens } = await openRoom(url, 'dots', 4, { rules: 'hunt', games: 1 });
  const host = new RoomClient({ url, code, token: tokens[0] });
  later(() => host.close());
  must(await host.send({ type: 'start' }));
  const players = [host, ...(await Promise.all(tokens.slice(1).map((token) => connect(url, code, token))))];
  await playUntil(players, ({ winners }) => winners);
  const { luck } = must(await api.record(code, 1));
  expect(luck.entropy).toEqual([host.contributions.get(luck.commitment)]);
});
