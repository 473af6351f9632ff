import { isOccupied, type Presence } from './presence.ts';
import {
  isBot,
  isRunning,
  memberOf,
  playingPeople,
  runsUnattended,
  type RoomState,
  type Timer,
} from './state.ts';

/** The game's own timer if it has one, or else the turn clock if a person is being waited on. */
function wanted({ match, room, phase }: RoomState): Pick<Timer, 'kind' | 'id' | 'totalMs'> | undefined {
  if (!match || match.status.over) return undefined;
  const { timer } = match.status;
  if (timer) return { kind: 'game', id: timer.id, totalMs: timer.seconds * 1000 };
  if (room.turnSeconds === null || room.unhurried || awaitedPeople({ match, room }).length === 0)
    return undefined;
  return { kind: 'turn', id: phase, totalMs: room.turnSeconds * 1000 };
}

/** The people whom the game is waiting on, leaving out those whom a bot covers. */
export function awaitedPeople({ match, room }: Pick<RoomState, 'match' | 'room'>): string[] {
  if (!match || match.status.over) return [];
  const { waitingOn } = match.status;
  return room.seats.filter((id, seat) => {
    const member = memberOf(room, id);
    return waitingOn.includes(seat) && !isBot(member) && !member.covered;
  });
}

/** Of those, the ones whose move it is. Someone who has just made an offer may still act, but it is the others' turn to answer. */
export function expectedPeople(state: RoomState): string[] {
  const awaited = awaitedPeople(state);
  return awaited.length > 1 ? awaited.filter((id) => id !== state.lastMover) : awaited;
}

/** Whether the bots have moves to make before it is some person's turn. */
export const leadsToPerson = (state: RoomState): boolean =>
  isRunning(state) && playingPeople(state.room).length > 0 && awaitedPeople(state).length === 0;

export const awaitedAbsentees = (state: RoomState, { members }: Presence): string[] =>
  awaitedPeople(state).filter((id) => !members.has(id));

/** Notes who has a part in what the game is timing. They keep it while the game waits only for others. */
export function withParties(state: RoomState): RoomState {
  const status = state.match?.status;
  if (!status || status.over || !status.timer) return state;
  const others = awaitedPeople(state).filter((id) => !state.parties.includes(id));
  return others.length > 0 ? { ...state, parties: [...state.parties, ...others] } : state;
}

/** In an unhurried room or a newcomer's match, the people for whom the game's timer stands still. An open page is no sign that anyone is there. */
export function timerWaitsFor({ room, parties, clockStarted, forNewcomer }: RoomState): string[] {
  if (!(room.unhurried || forNewcomer) || clockStarted) return [];
  return playingPeople(room).flatMap(({ id, program }) => (parties.includes(id) && !program ? id : []));
}

/** Whether the timer is waiting to start afresh: nobody is there, or it is waiting for someone. */
export function isHeld(state: RoomState, presence: Presence): boolean {
  if (!isOccupied(presence) && !runsUnattended(state.room)) return true;
  if (timerWaitsFor(state).length > 0) return true;
  return state.room.unhurried && !state.clockStarted && awaitedAbsentees(state, presence).length > 0;
}

/** Starts, keeps or stops the timer, as the state now calls for. A turn clock that was stopped goes on where it was. */
export function retimed(state: RoomState, now: number): RoomState {
  const next = wanted(state);
  const { timer, stoppedTimer } = state;
  if (!next)
    return timer
      ? { ...state, timer: null, stoppedTimer: { ...timer, leftMs: timeLeft(state, now) } }
      : state;
  const isNext = (other: Timer | null): other is Timer =>
    other?.kind === next.kind && other.id === next.id && other.totalMs === next.totalMs;
  if (isNext(timer)) return state;
  const leftMs = isNext(stoppedTimer) ? stoppedTimer.leftMs : next.totalMs;
  return { ...state, timer: { ...next, leftMs, since: now }, stoppedTimer: null };
}

export function timeLeft({ timer, room }: RoomState, now: number): number {
  if (!timer) return 0;
  return room.paused ? timer.leftMs : Math.min(timer.leftMs, Math.max(0, timer.leftMs - (now - timer.since)));
}
