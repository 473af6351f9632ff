import type { ChatLine } from '@tableside/protocol';
import { digest } from '../../platform/secrets.ts';
import type { RoomData } from '../model/state.ts';

const VERSION = 5;
const HASH_LENGTH = 64;

/** A room just before a match starts, which is why it holds no game's state. Loading goes on from there. */
export interface Checkpoint {
  /** How many entries it stands for. */
  length: number;
  room: RoomData;
  phase: number;
  chat: ChatLine[];
  commandIds: Record<string, number[]>;
}

interface Stored extends Omit<Checkpoint, 'room' | 'commandIds'> {
  version: number;
  table: RoomData;
  receipts: Checkpoint['commandIds'];
}

type Convert = (time: number) => number;

/** A room keeps its times by the server's own clock, which means nothing to the next server. They are stored as dates. */
const withTimes = (room: RoomData, convert: Convert): RoomData => ({
  ...room,
  hostNudgedAt: room.hostNudgedAt === null ? null : convert(room.hostNudgedAt),
  members: room.members.map(({ nudgedAt, requestedAt, pass, ...member }) => ({
    ...member,
    ...(nudgedAt !== undefined && { nudgedAt: convert(nudgedAt) }),
    ...(requestedAt && { requestedAt: requestedAt.map((time) => convert(time)) }),
    pass: pass && { ...pass, issuedAt: convert(pass.issuedAt) },
  })),
});

/** JSON, with its hash in front. */
export function encodeCheckpoint({ room, commandIds, ...rest }: Checkpoint, dateOf: Convert): string {
  const json = JSON.stringify({
    version: VERSION,
    ...rest,
    table: withTimes(room, dateOf),
    receipts: commandIds,
  } satisfies Stored);
  return digest(json) + json;
}

/** A checkpoint is only a shortcut, so one that is damaged or of another version counts as none. */
export function decodeCheckpoint(text: string, momentOf: Convert): Checkpoint | undefined {
  const json = text.slice(HASH_LENGTH);
  if (digest(json) !== text.slice(0, HASH_LENGTH)) return undefined;
  const { version, table, receipts, ...rest } = JSON.parse(json) as Stored;
  return version === VERSION
    ? { ...rest, room: withTimes(table, momentOf), commandIds: receipts }
    : undefined;
}
