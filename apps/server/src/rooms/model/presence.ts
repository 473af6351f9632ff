import type { Problem } from '@tableside/protocol';

/** Who is connected to a room, on any server, and since when the others have been away. */
export interface Presence {
  members: ReadonlySet<string>;
  /** How many are watching without a name. */
  anonymous: number;
  leftAt: ReadonlyMap<string, number>;
  /** When a member last came into the room while it was empty, or the server was last unable to serve it. */
  occupiedSince: number;
  /** Why it cannot serve it now. */
  trouble?: Problem;
}

export const NOBODY: Presence = { members: new Set(), anonymous: 0, leftAt: new Map(), occupiedSince: 0 };

/** A room with no member in it stands still. */
export const isOccupied = ({ members }: Presence): boolean => members.size > 0;

/** Time in an empty room does not count, which gives everyone a grace period after a restart. */
export const awaySince = ({ leftAt, occupiedSince }: Presence, member: string): number =>
  Math.max(leftAt.get(member) ?? 0, occupiedSince);

export const countSpectators = ({ members, anonymous }: Presence, seats: string[]): number =>
  anonymous + members.size - seats.filter((id) => members.has(id)).length;

/** The presence once exactly these people are connected. */
export function withConnected(
  before: Presence,
  connected: Pick<Presence, 'members' | 'anonymous'>,
  now: number,
): Presence {
  const leftAt = new Map(before.leftAt);
  for (const member of before.members) if (!connected.members.has(member)) leftAt.set(member, now);
  return { ...before, ...connected, leftAt, occupiedSince: isOccupied(before) ? before.occupiedSince : now };
}

/** The presence once this member has come too, or else an anonymous spectator. */
export function withVisitor(before: Presence, member: string | undefined, now: number): Presence {
  const members = member === undefined ? before.members : new Set(before.members).add(member);
  return withConnected(before, { members, anonymous: before.anonymous + Number(member === undefined) }, now);
}
