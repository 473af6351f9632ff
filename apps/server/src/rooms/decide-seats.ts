// Commands about who sits where, and who plays for whom.
import { distinctName, LIMITS, type CommandOf, type Level } from '@tableside/protocol';
import { forbidden, illegal, type Decision, type Situation } from './decision.ts';
import type { NewBot } from './entries.ts';
import { digest, newMemberId } from './secrets.ts';
import { gameOf, isBot, isPlaying, type Member } from './state.ts';

const BOT_NAMES = ['Pip', 'Cog', 'Juno', 'Bolt', 'Moss', 'Echo'];
const FIXED = illegal('Seats cannot change during a match.');

export const hasFreeSeat = ({ state, services }: Situation): boolean =>
  !isPlaying(state) && state.table.seats.length < gameOf(services.catalogue, state.table.game).seats.max;

const seatFault = (situation: Situation): Decision =>
  hasFreeSeat(situation) ? undefined : isPlaying(situation.state) ? FIXED : illegal('The table is full.');

function newBot({ state, services }: Situation, level: Level): NewBot {
  const taken = state.table.members.map(({ name }) => name);
  const name = BOT_NAMES.find((candidate) => !taken.includes(candidate)) ?? 'Bot';
  return { id: newMemberId(services.secrets), name: distinctName(name, taken), level };
}

export const addBot = (situation: Situation, { level = 'strong' }: CommandOf<'add-bot'>): Decision =>
  seatFault(situation) ?? { type: 'bot-added', bot: newBot(situation, level) };

export function sit(situation: Situation, actor: Member, target: Member): Decision {
  const { table } = situation.state;
  if (table.locked && actor.id !== table.host)
    return forbidden('The room is locked. Ask the host for a seat.');
  if (table.seats.includes(target.id)) return illegal(`${target.name} already has a seat.`);
  return seatFault(situation) ?? { type: 'sat', member: target.id };
}

export function leave(situation: Situation, target: Member, how: 'stood' | 'removed'): Decision {
  const { state } = situation;
  const seated = state.table.seats.includes(target.id);
  if (how === 'stood' && !seated) return illegal(`${target.name} has no seat.`);
  if (how === 'removed' && target.id === state.table.host) return illegal('The host cannot be removed.');
  if (!seated || !isPlaying(state)) return { type: isBot(target) ? 'removed' : how, member: target.id };
  if (isBot(target)) return illegal('A bot keeps its seat until the match ends.');
  return { type: how, member: target.id, standIn: newBot(situation, 'strong') };
}

export const shuffle = ({ state, services }: Situation): Decision =>
  isPlaying(state) ? FIXED : { type: 'shuffled', seats: services.secrets.random.shuffle(state.table.seats) };

/** Why nobody may act in this person's place yet. A reload is not an absence. */
function presenceFault({ presence, now }: Situation, { id, name }: Member): Decision {
  if (presence.has(id)) return illegal(`${name} is still here.`);
  const fresh = now - presence.awaySince(id) < LIMITS.coverAfterMs;
  return fresh ? illegal(`${name} has only just dropped out. Give them a few seconds.`) : undefined;
}

export function cover(situation: Situation, actor: Member, target: Member): Decision {
  const { state } = situation;
  const { seats, host } = state.table;
  if (!seats.includes(actor.id) && actor.id !== host)
    return forbidden('Only the players and the host can ask for a bot.');
  if (!isPlaying(state) || !seats.includes(target.id)) return illegal(`${target.name} is not in a match.`);
  if (isBot(target) || target.covered) return illegal('A bot is already playing that seat.');
  return presenceFault(situation, target) ?? { type: 'covered', members: [target.id] };
}

export function issuePass(situation: Situation, actor: Member, target: Member, pass: string): Decision {
  if (isBot(target)) return illegal('A bot has no device.');
  const own = target === actor;
  // Otherwise a host could look at anyone's secrets while they play.
  const fault = own ? undefined : presenceFault(situation, target);
  return fault ?? { type: 'pass-issued', member: target.id, passHash: digest(pass), own };
}
