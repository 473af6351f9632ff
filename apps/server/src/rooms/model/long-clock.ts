// An unhurried room's turn clock, of hours or days. Unlike a timer, it runs while nobody is there and the room is not in memory.
import { LIMITS, ok } from '@tableside/protocol';
import { NOTHING_TO_DO, type Decision } from './decision.ts';
import type { LongClock, RoomState } from './state.ts';
import { expectedPeople } from './timer.ts';

const DAY_MS = 24 * 3_600_000;
/** A clock that is out by less than this is left as it is. */
const SLACK_MS = 120_000;

/** Whether a turn clock of this length runs in an unhurried room. A shorter one is kept there, and has no effect. */
export const isLong = (turnSeconds: number | null): boolean =>
  (turnSeconds ?? 0) >= LIMITS.longTurnSeconds.min;

/** How much is left when the player is reminded. */
const warningMs = ({ totalMs }: LongClock): number => Math.min(totalMs / 4, DAY_MS);

const leftOn = ({ leftMs, date, paused }: LongClock, today: number): number =>
  paused ? leftMs : Math.max(0, leftMs - Math.max(0, today - date));

/** By the server's own clock, for showing. */
export const longTimeLeft = (clock: LongClock, now: number): number =>
  leftOn({ ...clock, date: clock.since }, now);

/** When it runs out, in milliseconds since 1970, if the server stays up. */
export const endOf = ({ date, leftMs }: LongClock): number => date + leftMs;

/** When a room next has something to do about its clock. */
export function dueAt(state: RoomState | undefined): number | null {
  const clock = state?.longClock;
  if (!clock || clock.paused) return null;
  return endOf(clock) - (clock.reminded ? 0 : warningMs(clock));
}

/** Starts, holds or stops the clock after an entry. It starts afresh for each question, and whenever someone new is awaited. */
export function withLongClock(state: RoomState, since: number, date: number): RoomState {
  const { room, phase, longClock: clock } = state;
  const members = room.hasLongClock ? expectedPeople(state) : [];
  if (members.length === 0) return clock ? { ...state, longClock: null } : state;
  const totalMs = (room.turnSeconds ?? 0) * 1000;
  const { paused } = room;
  const goesOn =
    clock?.phase === phase && clock.totalMs === totalMs && members.every((id) => clock.members.includes(id));
  if (!goesOn)
    return {
      ...state,
      longClock: { phase, members, totalMs, leftMs: totalMs, since, date, paused, reminded: false },
    };
  if (paused !== clock.paused)
    return { ...state, longClock: { ...clock, members, leftMs: leftOn(clock, date), since, date, paused } };
  return members.length === clock.members.length ? state : { ...state, longClock: { ...clock, members } };
}

/** `upSince` says how much of the time from a date until `today` some server was running for. Only that time is charged. */
export function decideLongClock(
  state: RoomState,
  today: number,
  upSince: (date: number) => number,
): Decision {
  const clock = state.longClock;
  if (!clock || clock.paused) return NOTHING_TO_DO;
  const fairMs = Math.max(0, clock.leftMs - upSince(clock.date));
  const leftMs = endOf(clock) - today;
  if (Math.abs(fairMs - Math.max(0, leftMs)) >= SLACK_MS) return ok({ type: 'clock-set', leftMs: fairMs });
  if (leftMs <= 0) return ok({ type: 'covered', members: clock.members });
  return clock.reminded || leftMs > warningMs(clock) ? NOTHING_TO_DO : ok({ type: 'reminded' });
}
