import { findGame, type Input } from '@tableside/rules';
import { digest, newCode } from '../platform/secrets.ts';
import type { RoomEvent } from '../rooms/model/events.ts';
import { RoomLog } from '../rooms/stored/room-log.ts';
import type { TestServer } from './serve.ts';

/** A room as far as it has been played. The first name is the host's. */
export interface StoredRoom {
  game: string;
  rulesVersion: number;
  options: unknown;
  names: string[];
  /** Who said what, by seat. */
  chat: [number, string][];
  /** The whole of the match's luck, since nobody contributes. */
  secret: string;
  /** Null for a lobby. */
  inputs: Input[] | null;
}

/** Writes a room straight into a server's store, so that a test need not play up to it. */
export async function storeRoom(
  server: TestServer,
  { game, rulesVersion, options, names, chat, secret, inputs }: StoredRoom,
): Promise<{ code: string; tokens: string[] }> {
  const { store, secrets, clock, catalogue } = server.context.services;
  const code = newCode(secrets);
  const tokens = names.map(() => secrets.hex(32));
  const [host, ...guests] = names.map((name, seat) => ({
    id: `m${seat}`,
    name,
    tokenHash: digest(tokens[seat]!),
  }));
  const events: RoomEvent[] = [
    { type: 'created', game, options, host: host!, salt: secrets.hex(32), secret },
    ...guests.map((person) => ({ type: 'joined', person, seated: true }) as const),
    ...chat.map(([seat, text]) => ({ type: 'said', member: `m${seat}`, text }) as const),
  ];
  if (inputs) {
    const { edition } = findGame(catalogue, game)!;
    events.push({ type: 'started', rulesVersion, ...(edition && { edition }), nextSecret: secrets.hex(32) });
    for (const input of inputs)
      events.push(input === 'timeout' ? { type: 'timed-out' } : { type: 'moved', ...input });
  }

  const log = new RoomLog(code, catalogue);
  const appends = events.map((event) => {
    const entry = { at: clock.date(), event };
    const { folded, append } = log.prepare(entry, clock.now());
    log.accept(entry, folded);
    return append;
  });
  await store.append(appends);
  return { code, tokens };
}
