// The host's commands about the room itself.
import { ok, type CommandOf } from '@tableside/protocol';
import { inviteFrom, ownerFault, type Decision, type Facts } from './decision.ts';
import { refuse } from './refusals.ts';
import { isBot, type Member } from './state.ts';

export function setRoom(
  facts: Facts,
  actor: Member,
  { name, unhurried, turnSeconds, ...command }: CommandOf<'set-room'>,
): Decision {
  const wasPrivate = facts.state.room.invite !== null;
  const { private: isPrivate = wasPrivate } = command;
  const settings = { name, unhurried, turnSeconds };
  if (isPrivate === wasPrivate) return ok({ type: 'set', settings, announces: true });
  if (wasPrivate && actor.id !== facts.state.room.owner) return refuse('owner-opens');
  const invite = isPrivate ? inviteFrom(facts.nonce) : null;
  return ok({ type: 'set', settings: { ...settings, invite }, announces: true });
}

export const renewInvite = ({ state, nonce }: Facts): Decision =>
  state.room.invite ? ok({ type: 'set', settings: { invite: inviteFrom(nonce) } }) : refuse('not-private');

export const readmit = ({ state }: Facts, member: string): Decision =>
  state.room.barred.some((barred) => barred.member === member)
    ? ok({ type: 'readmitted', member })
    : refuse('no-such-member');

/** Muting someone also takes their lines down. */
export function mute(facts: Facts, actor: Member, target: Member, muted: boolean): Decision {
  if (!muted) return ok({ type: 'muted', member: target.id, muted });
  return ownerFault(facts, actor, target) ?? ok({ type: 'muted', member: target.id, muted, hushes: true });
}

/** A stand-in can hand on only what they hold. */
export function makeHost({ state: { room } }: Facts, actor: Member, target: Member): Decision {
  if (isBot(target)) return refuse('bot-cannot-host');
  const forGood = actor.id === room.owner || target.id === room.owner;
  return ok({ type: 'hosted', member: target.id, ...(!forGood && { meanwhile: true }) });
}
