// Commands about who sits where.
import { ok, type CommandOf, type Failure, type Level } from '@tableside/protocol';
import { hashOf, randomAt } from '@tableside/rules';
import { handOverFault } from '../../identity/holders.ts';
import { distinctName } from '../../identity/names.ts';
import { isGood } from '../../identity/passes.ts';
import { placeAnswered } from '../../identity/requests.ts';
import { gameOf } from './catalogue.ts';
import {
  inviteFrom,
  isPresent,
  memberIdFrom,
  noChange,
  ownerFault,
  type Decision,
  type Facts,
} from './decision.ts';
import type { NewBot } from './events.ts';
import { awaySince } from './presence.ts';
import { refuse } from './refusals.ts';
import { isBot, isPlaying, memberOf, type Member } from './state.ts';

const BOT_NAMES = ['Pip', 'Cog', 'Juno', 'Bolt', 'Moss', 'Echo'];

/** Why nobody can sit down now. */
export function seatFault({ state, catalogue }: Facts): Failure | undefined {
  if (state.room.tournament) return refuse('organiser-decides');
  if (isPlaying(state)) return refuse('seats-fixed');
  const game = gameOf(catalogue, state.room.game);
  if (!game.ok) return game;
  const full = state.room.seats.length >= game.value.seats.max;
  return full ? refuse('table-full') : undefined;
}

export function botAmong(taken: string[], nonce: string, level: Level): NewBot {
  const name = BOT_NAMES.find((candidate) => !taken.includes(candidate)) ?? 'Bot';
  return { id: memberIdFrom(nonce), name: distinctName(name, taken), level };
}

export const newBot = ({ state, nonce }: Facts, level: Level): NewBot =>
  botAmong(
    state.room.members.map(({ name }) => name),
    nonce,
    level,
  );

export const addBot = (facts: Facts, { level = 'strong' }: CommandOf<'add-bot'>): Decision =>
  seatFault(facts) ?? ok({ type: 'bot-added', bot: newBot(facts, level) });

export function sit(facts: Facts, actor: Member, { id, name }: Member): Decision {
  const { room } = facts.state;
  if (room.locked && actor.id !== room.host) return refuse('seats-locked');
  if (room.seats.includes(id)) return refuse('already-seated', { name });
  return seatFault(facts) ?? ok({ type: 'sat', member: id });
}

/** Takes a member out of their seat, and on `remove`, out of the room too. */
export function leave(
  facts: Facts,
  actor: Member,
  target: Member,
  { type, keepResults }: CommandOf<'stand' | 'remove'>,
): Decision {
  const { state } = facts;
  const { seats, host, owner, invite } = state.room;
  const member = target.id;
  const seated = seats.includes(member);
  if (type === 'stand' && !seated) return refuse('not-seated', { name: target.name });
  if (type === 'remove' && [host, owner].includes(member)) return refuse('host-stays');
  if (state.room.tournament && !isPlaying(state)) return refuse('organiser-decides');
  const inMatch = seated && isPlaying(state);
  const fault = inMatch ? ownerFault(facts, actor, target) : undefined;
  if (fault) return fault;
  const departure = { member, ...(keepResults && state.match?.status.over && { keepsResults: true }) };
  if (isBot(target)) return inMatch ? refuse('bot-stays') : ok({ type: 'removed', ...departure });
  const standIn = inMatch ? newBot(facts, 'strong') : undefined;
  if (type === 'stand') return ok({ type: 'stood', ...departure, standIn, keepsEntropy: true });
  return ok({
    type: 'removed',
    ...departure,
    standIn,
    bars: true,
    hushes: true,
    invite: invite ? inviteFrom(facts.nonce) : undefined,
  });
}

export function shuffle(facts: Facts, actor: Member): Decision {
  const { state, nonce } = facts;
  if (isPlaying(state)) return refuse('seats-fixed');
  if (state.room.seats.length < 2) return noChange(facts, actor);
  return ok({ type: 'shuffled', seats: randomAt(nonce, 0).shuffle(state.room.seats) });
}

/** Why nobody may act in this person's place yet. */
export const absenceFault = (facts: Facts, { id, name }: Member): Failure | undefined =>
  handOverFault(name, isPresent(facts, id), facts.now - awaySince(facts.presence, id));

export function issuePass(facts: Facts, actor: Member, target: Member, pass: string): Decision {
  if (facts.state.room.tournament) return refuse('organiser-decides');
  if (isBot(target)) return refuse('bot-has-no-device');
  const own = target.id === actor.id;
  const fault = own ? undefined : (ownerFault(facts, actor, target) ?? absenceFault(facts, target));
  if (!fault && isGood(target.pass, hashOf(pass), facts) && target.pass?.own === own)
    return noChange(facts, actor);
  return fault ?? ok({ type: 'pass-issued', member: target.id, passHash: hashOf(pass), own });
}

export function answerRequest(facts: Facts, actor: Member, answer: CommandOf<'answer-request'>): Decision {
  const { room } = facts.state;
  const member = placeAnswered(room.requests, answer, (id) => {
    const holder = memberOf(room, id);
    return ownerFault(facts, actor, holder) ?? absenceFault(facts, holder);
  });
  return member.ok ? ok({ type: 'request-answered', member: member.value, granted: answer.granted }) : member;
}
