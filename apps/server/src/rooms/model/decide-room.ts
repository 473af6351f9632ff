// The host's commands about the room itself.
import { diff, ok, type CommandOf } from '@tableside/protocol';
import { inviteFrom, noChange, ownerFault, type Decision, type Facts } from './decision.ts';
import { withSettings } from './fold-room.ts';
import { refuse } from './refusals.ts';
import { isBot, type Member } from './state.ts';

export function setRoom(
  facts: Facts,
  actor: Member,
  { name, unhurried, turnSeconds, ...command }: CommandOf<'set-room'>,
): Decision {
  const { room } = facts.state;
  const wasPrivate = room.invite !== null;
  const { private: isPrivate = wasPrivate } = command;
  const settings = { name, unhurried, turnSeconds };
  if (isPrivate === wasPrivate) {
    const [after] = withSettings(room, settings);
    return diff(room, after) === undefined
      ? noChange(facts, actor)
      : ok({ type: 'set', settings, announces: true });
  }
  if (wasPrivate && actor.id !== room.owner) return refuse('owner-opens');
  const invite = isPrivate ? inviteFrom(facts.nonce) : null;
  return ok({ type: 'set', settings: { ...settings, invite }, announces: true });
}

export const lock = (facts: Facts, actor: Member, locked: boolean): Decision =>
  locked === facts.state.room.locked ? noChange(facts, actor) : ok({ type: 'locked', locked });

export const renewInvite = ({ state, nonce }: Facts): Decision =>
  state.room.invite ? ok({ type: 'set', settings: { invite: inviteFrom(nonce) } }) : refuse('not-private');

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
