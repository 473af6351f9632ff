import { games } from '@tableside/games';
import { newestGames, replay } from '@tableside/rules';
import { expect, test } from 'vitest';
import { later } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { must, NAMES, nextMove } from '../testing/table.ts';
import { Api, RoomClient } from './fixtures/client-v1.js';
// `tableside/client` as commit c1e097a built it. It is never rewritten.

test.each(newestGames(games))("the first release's client plays a match of $name", async (game) => {
  const { url } = await serve();
  const api = new Api(url);
  const { code, token } = must(await api.createRoom({ game: game.id, name: NAMES[0] }));
  const tokens = [token];
  for (const name of NAMES.slice(1, game.seats.min)) tokens.push(must(await api.join(code, { name })).token);
  const clients = [...tokens, undefined].map((each) => new RoomClient({ url, code, token: each }));
  for (const client of clients) later(() => client.close());
  const [host, spectator] = [clients[0], clients.at(-1)];
  await Promise.all(clients.map((client) => client.until()));
  expect(await clients[1].send({ type: 'start' })).toMatchObject({ error: { code: 'forbidden' } });
  must(await host.send({ type: 'start' }));
  must(await host.send({ type: 'chat', text: 'Good luck' }));

  // The spectator never asks for a snapshot, so what it ends with was built from updates alone.
  while (!host.snapshot.winners) {
    for (const player of clients.slice(0, -1)) {
      await player.sync();
      const move = nextMove(player);
      if (move !== undefined) must(await player.move(move));
    }
  }
  const pushed = await spectator.until(({ winners }) => winners);
  await spectator.sync();
  expect(pushed).toEqual(spectator.snapshot);
  expect(replay(must(await api.record(code, 1)), games).ok).toBe(true);
});
