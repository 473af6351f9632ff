// Who may say what: in any room, and under an organiser's rules of conduct at a tournament's table.
import { ok, TABLE_PHRASES, type CommandOf, type Failure, type TableCommand } from '@tableside/protocol';
import { findGame } from '@tableside/rules';
import { distinctName, readAlike } from '../../identity/names.ts';
import { memberIdFrom, noChange, NOTHING_TO_DO, type Decision, type Facts } from './decision.ts';
import { refuse } from './refusals.ts';
import { findMember, holderOf, isBot, conductOf, type Member, type RoomData } from './state.ts';

/** An organiser who has been replaced is a visitor like any other. */
export function isOrganiser(room: RoomData, { organiser, tokenHash }: Member): boolean {
  return !!organiser && (conductOf(room)?.organisers.some((hash) => hash === tokenHash) ?? true);
}

function speakerFault(room: RoomData, { id }: Member): Failure | undefined {
  const conduct = conductOf(room);
  const entrant = conduct?.entrants.find((each) => each.id === id);
  if (entrant?.out) return refuse('out-of-tournament');
  if (conduct?.chat === 'off') return refuse('chat-off');
  return entrant?.visits === false ? undefined : visitorFault(room);
}

export const visitorFault = (room: RoomData): Failure | undefined =>
  conductOf(room)?.visitors === false ? refuse('visitors-watch') : undefined;

export function say(
  { state: { room, match }, catalogue }: Facts,
  actor: Member,
  line: CommandOf<'chat'>,
): Decision {
  const { text, phrase } = line;
  const said = { type: 'said', member: actor.id, text, phrase } as const;
  if (actor.muted) return refuse(room.tournament ? 'muted-by-organiser' : 'muted');
  if (isOrganiser(room, actor)) return ok({ ...said, organiser: true });
  const [fault, conduct] = [speakerFault(room, actor), conductOf(room)];
  if (fault || !room.tournament) return fault ?? ok(said);
  // The text that came with a phrase's key could be anything, and the organiser's page would show only the phrase.
  const stock = new Map(
    Object.entries({
      ...TABLE_PHRASES,
      ...(conduct && (match?.game ?? findGame(catalogue, room.game))?.phrases),
    }),
  );
  const words = stock.get(phrase ?? '');
  if (words !== undefined) return ok({ ...said, text: words });
  return conduct?.chat === 'phrases' ? refuse('phrases-only') : ok(said);
}

/** Everyone reads a name, so someone who is muted keeps theirs. */
export function rename(facts: Facts, actor: Member, name: string): Decision {
  const { tournament, members } = facts.state.room;
  if (tournament) return refuse('organiser-names');
  if (actor.muted) return refuse('muted');
  if (name === actor.name) return noChange(facts, actor);
  const isTaken = members.some((other) => other.id !== actor.id && readAlike(other.name, name));
  return isTaken ? refuse('name-taken', { name }) : ok({ type: 'renamed', member: actor.id, name });
}

/** What the organiser's command at one table comes to. Her token is her token there too. */
export function moderate({ state, nonce }: Facts, tokenHash: string, command: TableCommand): Decision {
  const { room } = state;
  switch (command.type) {
    case 'join': {
      if (holderOf(room, tokenHash)) return NOTHING_TO_DO;
      const taken = room.members.map(({ name }) => name);
      const person = { id: memberIdFrom(nonce), name: distinctName(command.name, taken), tokenHash };
      return ok({ type: 'joined', person, seated: false, organiser: true });
    }
    case 'take-down':
      return ok({ type: 'unsaid', member: command.member, at: command.at });
    case 'mute': {
      const { member: id, muted } = command;
      const member = findMember(room, id);
      if (!member) return refuse('no-such-member');
      const isEntrant = room.seats.includes(id) || conductOf(room)?.entrants.some((each) => each.id === id);
      if (isEntrant && !isBot(member)) return refuse('mute-the-entrant', { name: member.name });
      return ok(muted === member.muted ? null : { type: 'muted', member: id, muted, hushes: muted });
    }
  }
}
