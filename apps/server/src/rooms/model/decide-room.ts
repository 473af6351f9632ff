// The host's commands about the room itself.
import { diff, LIMITS, ok, type CommandOf, type Failure } from '@tableside/protocol';
import { inviteFrom, noChange, ownerFault, type Decision, type Facts } from './decision.ts';
import { withSettings } from './fold-room.ts';
import { isLong } from './long-clock.ts';
import { refuse } from './refusals.ts';
import { isBot, isPlaying, memberOf, type Member } from './state.ts';

/** Only an unhurried room can have a clock of more than an hour. */
export function clockFault(
  { state }: Facts,
  command: CommandOf<'set-room' | 'configure'>,
): Failure | undefined {
  const unhurried = (command.type === 'set-room' ? command.unhurried : undefined) ?? state.room.unhurried;
  return !unhurried && (command.turnSeconds ?? 0) > LIMITS.turnSeconds.max
    ? refuse('clock-too-long')
    : undefined;
}

export function setRoom(
  facts: Facts,
  actor: Member,
  { name, unhurried, ...command }: CommandOf<'set-room'>,
): Decision {
  const { room } = facts.state;
  const wasPrivate = room.invite !== null;
  const { private: isPrivate = wasPrivate } = command;
  // A long clock goes when the room stops being unhurried.
  const { turnSeconds = room.hasLongClock && unhurried === false ? null : undefined } = command;
  const settings = { name, unhurried, turnSeconds };
  const long = (unhurried ?? room.unhurried) && isLong(turnSeconds ?? null) && { hasLongClock: true };
  if (isPrivate === wasPrivate) {
    const [after] = withSettings({ ...room, ...long }, settings);
    return diff(room, after) === undefined
      ? noChange(facts, actor)
      : ok({ type: 'set', settings, ...long, announces: true });
  }
  if (wasPrivate && actor.id !== room.owner) return refuse('owner-opens');
  const invite = isPrivate ? inviteFrom(facts.nonce) : null;
  return ok({ type: 'set', settings: { ...settings, invite }, ...long, announces: true });
}

export const lock = (facts: Facts, actor: Member, locked: boolean): Decision =>
  locked === facts.state.room.locked ? noChange(facts, actor) : ok({ type: 'locked', locked });

export const renewInvite = ({ state, nonce }: Facts): Decision =>
  state.room.invite ? ok({ type: 'set', settings: { invite: inviteFrom(nonce) } }) : refuse('not-private');

export function beginSeason(facts: Facts, actor: Member): Decision {
  const { room } = facts.state;
  const fault = ownerFault(facts, actor, memberOf(room, room.owner));
  if (fault) return fault;
  if (isPlaying(facts.state)) return refuse('finish-first');
  const present = room.history.slice((room.seasons?.at(-1) ?? 1) - 1);
  return present.some(({ result }) => result) ? ok({ type: 'season-begun' }) : refuse('season-empty');
}

export const readmit = ({ state }: Facts, member: string): Decision =>
  state.room.barred.some((barred) => barred.member === member)
    ? ok({ type: 'readmitted', member })
    : refuse('no-such-member');

/** Muting someone also takes their lines down. */
export function mute(facts: Facts, actor: Member, target: Member, muted: boolean): Decision {
  if (muted === target.muted) return noChange(facts, actor);
  if (!muted) return ok({ type: 'muted', member: target.id, muted });
  return ownerFault(facts, actor, target) ?? ok({ type: 'muted', member: target.id, muted, hushes: true });
}

/** A stand-in can hand on only what they hold. */
export function makeHost(facts: Facts, actor: Member, target: Member): Decision {
  const { room } = facts.state;
  if (isBot(target)) return refuse('bot-cannot-host');
  if (target.id === room.host) return noChange(facts, actor);
  const forGood = actor.id === room.owner || target.id === room.owner;
  return ok({ type: 'hosted', member: target.id, ...(!forGood && { meanwhile: true }) });
}
