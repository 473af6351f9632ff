import type { Snapshot } from '@tableside/protocol';

/** What this browser saw and did before each match, by the match's number, to hold its record to afterwards. */
export interface LuckSeen {
  /** The first hash that it was shown. */
  hashes?: Record<number, string>;
  /** The bytes of its own that must be in the luck. */
  bytes?: Record<number, string>;
  /** Bytes for a match that it has not yet seen start. Those of a member who is removed by then are dropped fairly. */
  offered?: { match: number; member: string; bytes: string };
}

/** Adds what a snapshot shows. `contributions` are this connection's bytes, by the hash that they were added to. */
export function noteLuck(
  { hashes, bytes, offered }: LuckSeen,
  { room, member }: Pick<Snapshot, 'room' | 'member'>,
  contributions: ReadonlyMap<string, string>,
): LuckSeen {
  const next = room.history.length + (room.status === 'playing' ? 2 : 1);
  const stayed = offered && offered.match < next && offered.member === member;
  const own = contributions.get(room.luck.commitment);
  return {
    hashes: { [next]: room.luck.commitment, ...hashes },
    bytes: stayed ? { ...bytes, [offered.match]: offered.bytes } : bytes,
    offered: own !== undefined && member !== null ? { match: next, member, bytes: own } : offered,
  };
}
