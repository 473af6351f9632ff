// Commands about who sits where, and who plays for whom.
import { distinctName, LIMITS, ok, type CommandOf, type Failure, type Level } from '@tableside/protocol';
import { hashOf, randomAt } from '@tableside/rules';
import { gameOf } from './catalogue.ts';
import { memberIdFrom, type Decision, type Facts } from './decision.ts';
import type { NewBot } from './events.ts';
import { awaySince } from './presence.ts';
import { refuse } from './refusals.ts';
import { isBot, isPlaying, type Member } from './state.ts';

const BOT_NAMES = ['Pip', 'Cog', 'Juno', 'Bolt', 'Moss', 'Echo'];

/** Why nobody can sit down now. */
export function seatFault({ state, catalogue }: Facts): Failure | undefined {
  if (isPlaying(state)) return refuse('seats-fixed');
  const full = state.room.seats.length >= gameOf(catalogue, state.room.game).seats.max;
  return full ? refuse('table-full') : undefined;
}

function newBot({ state, nonce }: Facts, level: Level): NewBot {
  const taken = state.room.members.map(({ name }) => name);
  const name = BOT_NAMES.find((candidate) => !taken.includes(candidate)) ?? 'Bot';
  return { id: memberIdFrom(nonce), name: distinctName(name, taken), level };
}

export const addBot = (facts: Facts, { level = 'strong' }: CommandOf<'add-bot'>): Decision =>
  seatFault(facts) ?? ok({ type: 'bot-added', bot: newBot(facts, level) });

export function sit(facts: Facts, actor: Member, { id, name }: Member): Decision {
  const { room } = facts.state;
  if (room.locked && actor.id !== room.host) return refuse('seats-locked');
  if (room.seats.includes(id)) return refuse('already-seated', { name });
  return seatFault(facts) ?? ok({ type: 'sat', member: id });
}

/** Takes a member out of their seat, and if they are `removed`, out of the room too. */
export function leave(facts: Facts, target: Member, how: 'stood' | 'removed'): Decision {
  const { state } = facts;
  const member = target.id;
  const seated = state.room.seats.includes(member);
  if (how === 'stood' && !seated) return refuse('not-seated', { name: target.name });
  if (how === 'removed' && member === state.room.host) return refuse('host-stays');
  const inMatch = seated && isPlaying(state);
  if (isBot(target)) return inMatch ? refuse('bot-stays') : ok({ type: 'removed', member });
  const standIn = inMatch ? newBot(facts, 'strong') : undefined;
  return ok(
    how === 'stood' ? { type: how, member, standIn, keepsEntropy: true } : { type: how, member, standIn },
  );
}

export function shuffle({ state, nonce }: Facts): Decision {
  if (isPlaying(state)) return refuse('seats-fixed');
  return ok({ type: 'shuffled', seats: randomAt(nonce, 0).shuffle(state.room.seats) });
}

/** Why nobody may act in this person's place yet. A reload is not an absence. */
function presenceFault({ presence, now }: Facts, { id, name }: Member): Failure | undefined {
  if (presence.members.has(id)) return refuse('still-here', { name });
  return now - awaySince(presence, id) < LIMITS.coverAfterMs ? refuse('just-left', { name }) : undefined;
}

export function cover(facts: Facts, actor: Member, target: Member): Decision {
  const { state } = facts;
  const { seats, host } = state.room;
  if (!seats.includes(actor.id) && actor.id !== host) return refuse('players-ask-cover');
  if (!isPlaying(state) || !seats.includes(target.id)) return refuse('not-playing', { name: target.name });
  if (isBot(target) || target.covered) return refuse('already-covered');
  return presenceFault(facts, target) ?? ok({ type: 'covered', members: [target.id] });
}

export function issuePass(facts: Facts, actor: Member, target: Member, pass: string): Decision {
  if (isBot(target)) return refuse('bot-has-no-device');
  const own = target.id === actor.id;
  // A host who could take the seat of someone who is present could look at their secrets.
  const fault = own ? undefined : presenceFault(facts, target);
  return fault ?? ok({ type: 'pass-issued', member: target.id, passHash: hashOf(pass), own });
}
