// What a room does by itself as time passes: its timer runs out, and the absent are stood in for.
import { LIMITS } from '@tableside/protocol';
import type { RoomEvent } from './events.ts';
import { awaySince, type Presence } from './presence.ts';
import { isRunning, memberOf, waitsForHost, type RoomState } from './state.ts';
import { awaitedAbsentees, awaitedPeople } from './timer.ts';

/** Something that will have to be done at this time, unless the room changes first. */
export interface Duty {
  at: number;
  event: RoomEvent;
}

/** The role goes to a stand-in once the host has been gone a while, and back to its owner as soon as they are there. */
export function hostDuty({ room }: RoomState, presence: Presence): Duty | undefined {
  const { host, owner, ownerIdle, seats, members } = room;
  if (host !== owner && !ownerIdle && presence.members.has(owner))
    return { at: 0, event: { type: 'hosted', member: owner } };
  if (waitsForHost(room) || room.tournament || presence.members.has(host)) return undefined;
  const present = [...seats, ...members.map(({ id }) => id)].filter((id) => presence.members.has(id));
  const member = present.find((id) => id !== owner && !memberOf(room, id).muted) ?? present[0];
  if (member === undefined) return undefined;
  return {
    at: awaySince(presence, host) + LIMITS.hostAfterMs,
    event: member === owner ? { type: 'hosted', member } : { type: 'hosted', member, meanwhile: true },
  };
}

/** The turn clock does not run beside a game's own timer, so there it covers whoever has dropped out. */
export function dropoutDuty(state: RoomState, presence: Presence): Duty | undefined {
  const { turnSeconds, unhurried } = state.room;
  if (turnSeconds === null || unhurried || !isRunning(state) || state.timer?.kind !== 'game')
    return undefined;
  const [first] = awaitedAbsentees(state, presence).sort(
    (a, b) => awaySince(presence, a) - awaySince(presence, b),
  );
  if (first === undefined) return undefined;
  const at = awaySince(presence, first) + Math.min(LIMITS.coverAfterMs, turnSeconds * 1000);
  return { at, event: { type: 'covered', members: [first] } };
}

export const timeUp = (state: RoomState): RoomEvent =>
  state.timer?.kind === 'turn' ? { type: 'covered', members: awaitedPeople(state) } : { type: 'timed-out' };
