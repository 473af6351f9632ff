import { Api, RoomClient } from '@tableside/client';
import { bots, games } from '@tableside/games';
import type { Ack, Result } from '@tableside/protocol';
import { findGame, quickRandom, range, strategiesOf, usualSeats } from '@tableside/rules';
import { later } from './scratch.ts';

export const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev', 'Elif', 'Femi'];

export function must<T>(result: Result<T> | Ack): T {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return (result as { value: T }).value;
}

export async function connect(
  url: string,
  code: string,
  token?: string,
  invite?: string,
): Promise<RoomClient> {
  const client = new RoomClient({ url, code, token, invite });
  later(() => client.close());
  await client.until();
  return client;
}

export async function openRoom(
  url: string,
  game = 'dots',
  seats = usualSeats(findGame(games, game)!),
  options?: object,
): Promise<{ code: string; tokens: string[] }> {
  const api = new Api(url);
  const { code, token } = must(await api.createRoom({ game, name: 'Ana', options }));
  const tokens = [token];
  for (const seat of range(seats).slice(1))
    tokens.push(must(await api.join(code, { name: NAMES[seat]! })).token);
  return { code, tokens };
}

export interface TestTable {
  code: string;
  tokens: string[];
  players: RoomClient[];
}

/** A lobby with everyone connected. Given several servers, the players are spread over them. */
export async function seatTable(
  urls: string | string[],
  game = 'dots',
  seats = usualSeats(findGame(games, game)!),
  options?: object,
): Promise<TestTable> {
  const all = [urls].flat();
  const { code, tokens } = await openRoom(all[0]!, game, seats, options);
  const players = await Promise.all(
    tokens.map((token, seat) => connect(all[seat % all.length]!, code, token)),
  );
  await players[0]!.until(({ room }) => room.luck.contributors.length === seats);
  return { code, tokens, players };
}

export async function startTable(...args: Parameters<typeof seatTable>): Promise<TestTable> {
  const table = await seatTable(...args);
  must(await table.players[0]!.send({ type: 'start' }));
  await Promise.all(
    table.players.map((player) =>
      player.until(
        ({ room }) => room.luck.contributors.length === table.players.length && room.status === 'playing',
      ),
    ),
  );
  return table;
}

const random = quickRandom(1);

/** What the easy bot would do in this client's place, if anything. */
export function nextMove({ snapshot }: RoomClient, style: 'easy' | 'random' = 'easy'): unknown {
  if (snapshot?.room.status !== 'playing' || snapshot.seat === null || snapshot.room.paused) return undefined;
  const { room, view, seat } = snapshot;
  return strategiesOf(findGame(games, room.game)!, bots[room.game]).get(style)!(view, seat, random);
}

/** Makes one move for whoever has one, and waits until all have seen it. */
export async function playOne(players: RoomClient[], style?: 'easy' | 'random'): Promise<void> {
  for (const player of random.shuffle(players)) {
    const move = nextMove(player, style);
    if (move === undefined) continue;
    const asked = player.snapshot!.phase;
    must(await player.move(move));
    const { phase } = player.snapshot!;
    // Everyone is told of a new phase. Any other move may be one that some hear nothing of.
    const hasSeen = (other: RoomClient) =>
      phase > asked && other.status === 'online' ? other.until((now) => now.phase >= phase) : other.sync();
    return void (await Promise.all(players.map(hasSeen)));
  }
  throw new Error('Nobody has a move');
}

export async function playUntil(
  players: RoomClient[],
  done: (snapshot: NonNullable<RoomClient['snapshot']>) => unknown,
  style?: 'easy' | 'random',
): Promise<void> {
  while (!done(players[0]!.snapshot!)) await playOne(players, style);
}

/** Plays this client's seat whenever it can, until it closes. `accepted` lists its acknowledged moves. */
export function autoplay(client: RoomClient, pauseMs = 0): { accepted: unknown[] } {
  const accepted: unknown[] = [];
  let busy = false;
  const act = async (): Promise<void> => {
    if (busy) return;
    busy = true;
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
      const move = client.status === 'closed' ? undefined : nextMove(client);
      if (move === undefined) break;
      if ((await client.move(move)).ok) accepted.push(move);
    }
    busy = false;
  };

  client.subscribe(() => void act());
  void act();
  return { accepted };
}
