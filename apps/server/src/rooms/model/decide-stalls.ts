// What a table can do about someone who keeps it waiting.
import { LIMITS, ok } from '@tableside/protocol';
import { absenceFault } from './decide-seats.ts';
import type { Decision, Facts } from './decision.ts';
import { refuse } from './refusals.ts';
import { isBot, isPlaying, isRunning, type Member, type RoomData } from './state.ts';
import { awaitedPeople } from './timer.ts';

const isAtTable = ({ seats, host }: RoomData, { id }: Member): boolean => seats.includes(id) || id === host;

/** Time in an empty room does not count as waiting. */
function patienceLeft({ state, presence, now }: Facts): number {
  const since = Math.max(state.waitingSince, presence.occupiedSince);
  return Math.ceil((since + LIMITS.patienceMs - now) / 1000);
}

export function nudge({ state, now }: Facts, actor: Member, { id, name, nudgedAt }: Member): Decision {
  const { room } = state;
  if (!isAtTable(room, actor)) return refuse('players-nudge');
  if (actor.muted) return refuse('muted');
  const awaited = room.paused ? [room.host] : awaitedPeople(state);
  if (!awaited.includes(id)) return refuse('not-awaited', { name });
  const isFresh = nudgedAt !== undefined && now - nudgedAt < LIMITS.nudgeEveryMs;
  return isFresh ? refuse('just-nudged', { name }) : ok({ type: 'nudged', member: id });
}

export function cover(facts: Facts, actor: Member, target: Member): Decision {
  const { state, presence } = facts;
  const { room } = state;
  const { id, name } = target;
  if (!isAtTable(room, actor)) return refuse('players-ask-cover');
  if (room.unhurried && actor.id !== room.host) return refuse('host-covers');
  if (!isPlaying(state) || !room.seats.includes(id)) return refuse('not-playing', { name });
  if (isBot(target) || target.covered) return refuse('already-covered');
  const covered: Decision = ok({ type: 'covered', members: [id] });
  // Against the game's own timer nobody can stall, and a bot must not be called in to end someone's bargaining.
  const stalls = isRunning(state) && state.timer?.kind !== 'game' && awaitedPeople(state).includes(id);
  const seconds = patienceLeft(facts);
  if (stalls && seconds <= 0) return covered;
  if (stalls && presence.members.has(id)) return refuse('still-thinking', { name, seconds });
  return absenceFault(facts, target) ?? covered;
}

export function resume(facts: Facts, actor: Member): Decision {
  const { room } = facts.state;
  if (actor.id === room.host) return room.paused ? ok({ type: 'resumed' }) : refuse('not-paused');
  if (room.tournament || !room.paused || !isAtTable(room, actor)) return refuse('host-only');
  const seconds = patienceLeft(facts);
  return seconds > 0 ? refuse('host-resumes', { seconds }) : ok({ type: 'resumed' });
}
