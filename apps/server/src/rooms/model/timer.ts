import { isBot, memberOf, type RoomState, type Timer } from './state.ts';

/** The game's own timer if it has one, or else the turn clock if a person is being waited on. */
function wanted({ match, room, phase }: RoomState): Pick<Timer, 'kind' | 'id' | 'totalMs'> | undefined {
  if (!match || match.status.over) return undefined;
  const { timer } = match.status;
  if (timer) return { kind: 'game', id: timer.id, totalMs: timer.seconds * 1000 };
  if (room.turnSeconds === null || awaitedPeople({ match, room }).length === 0) return undefined;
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

/** Starts, keeps or stops the timer, as the state now calls for. */
export function retimed(state: RoomState, now: number): RoomState {
  const next = wanted(state);
  const { timer } = state;
  if (!next) return timer ? { ...state, timer: null } : state;
  const same = timer?.kind === next.kind && timer.id === next.id && timer.totalMs === next.totalMs;
  return same ? state : { ...state, timer: { ...next, leftMs: next.totalMs, since: now } };
}

export function timeLeft({ timer, room }: RoomState, now: number): number {
  if (!timer) return 0;
  return room.paused ? timer.leftMs : Math.min(timer.leftMs, Math.max(0, timer.leftMs - (now - timer.since)));
}
