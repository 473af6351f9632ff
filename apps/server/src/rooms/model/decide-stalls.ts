// What a table can do about someone who keeps it waiting.
import { LIMITS, ok } from '@tableside/protocol';
import { isOrganiser } from './conduct.ts';
import { absenceFault } from './decide-seats.ts';
import { noChange, type Decision, type Facts } from './decision.ts';
import { refuse } from './refusals.ts';
import { isBot, isPlaying, isRunning, waitsForHost, type Member, type RoomData } from './state.ts';
import { awaitedPeople, timerWaitsFor } from './timer.ts';

const isAtTable = (room: RoomData, member: Member): boolean =>
  room.seats.includes(member.id) || member.id === room.host || isOrganiser(room, member);

/** Time in an empty room does not count as waiting. */
const secondsLeft = ({ presence, now }: Facts, since: number, waitMs: number): number =>
  Math.ceil((Math.max(since, presence.occupiedSince) + waitMs - now) / 1000);

const patienceLeft = (facts: Facts): number =>
  secondsLeft(facts, facts.state.waitingSince, LIMITS.patienceMs);

/** Between matches, it falls to those who watch if no player but the host is there. */
function mayPressHost({ state, presence }: Facts, actor: Member): boolean {
  const { seats, host } = state.room;
  const isPlayerThere = seats.some((id) => id !== host && presence.members.has(id));
  return isAtTable(state.room, actor) || !(isPlaying(state) || isPlayerThere);
}

export function nudge(facts: Facts, actor: Member, { id, name, nudgedAt }: Member): Decision {
  const { state, now } = facts;
  const { room } = state;
  if (!mayPressHost(facts, actor)) return refuse('players-nudge');
  if (actor.muted) return refuse('muted');
  const awaited = isRunning(state) ? awaitedPeople(state) : [room.host];
  if (!awaited.includes(id)) return refuse('not-awaited', { name });
  const isFresh = nudgedAt !== undefined && now - nudgedAt < LIMITS.nudgeEveryMs;
  return isFresh ? refuse('just-nudged', { name }) : ok({ type: 'nudged', member: id });
}

/** The host answers a nudge, or an owner who was stood in for shows that they are back. */
export const here = (facts: Facts, actor: Member): Decision =>
  [facts.state.room.host, facts.state.room.owner].includes(actor.id)
    ? noChange(facts, actor)
    : refuse('host-only');

/** Between matches, a player takes over from a host who has not answered a nudge. */
export function standIn(facts: Facts, actor: Member): Decision {
  const { room } = facts.state;
  if (room.tournament) return refuse('organiser-decides');
  if (actor.id === room.host || !mayPressHost(facts, actor) || waitsForHost(room))
    return refuse('cannot-stand-in');
  if (actor.muted) return refuse('muted');
  if (room.hostNudgedAt === null) return refuse('nudge-first');
  const seconds = secondsLeft(facts, room.hostNudgedAt, LIMITS.answerMs);
  if (seconds > 0) return refuse('host-may-answer', { seconds });
  if (actor.id === room.owner) return ok({ type: 'hosted', member: actor.id });
  return ok({
    type: 'hosted',
    member: actor.id,
    meanwhile: true,
    ...(room.host === room.owner && { idle: true }),
  });
}

/** Someone for whom the game's timer is waiting chooses to let it run. */
export function startClock({ state }: Facts, { id }: Member, phase: number): Decision {
  const waitsFor = timerWaitsFor(state);
  if (waitsFor.length > 0 && !waitsFor.includes(id) && id !== state.room.host)
    return refuse('not-your-clock');
  if (phase !== state.phase) return refuse('moved-on');
  if (state.room.paused) return refuse('paused');
  return waitsFor.length > 0 ? ok({ type: 'clock-started', member: id }) : refuse('no-clock-waits');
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
