// The events that change who is in the room and how it is set up.
import { LIMITS, type Notice, type NoticeKind } from '@tableside/protocol';
import { hashOf } from '@tableside/rules';
import type { EventOf, NewBot, RoomEvent } from './entries.ts';
import { memberOf, type Member, type Table } from './state.ts';

export type TableEvent = Exclude<
  RoomEvent,
  {
    type:
      | 'created'
      | 'said'
      | 'configured'
      | 'started'
      | 'moved'
      | 'timed-out'
      | 'abandoned'
      | 'paused'
      | 'resumed'
      | 'woke';
  }
>;

export const notice = (kind: NoticeKind, name?: string): Notice =>
  name === undefined ? { type: 'notice', kind } : { type: 'notice', kind, name };

export const commitTo = (secret: string): Table['next'] => ({
  secret,
  commitment: hashOf(secret),
  entropy: [],
});

const newMember = (fields: Pick<Member, 'id' | 'name'> & Partial<Member>): Member => ({
  tokenHash: null,
  level: null,
  muted: false,
  covered: false,
  pass: null,
  ...fields,
});

export function layTable(code: string, { game, options, host, salt, secret }: EventOf<'created'>): Table {
  return {
    code,
    game,
    options,
    turnSeconds: null,
    members: [newMember(host)],
    seats: [host.id],
    host: host.id,
    locked: false,
    paused: false,
    salt,
    next: commitTo(secret),
    current: null,
    history: [],
  };
}

export function amend(table: Table, ids: string[], changes: Partial<Member>): Table {
  return {
    ...table,
    members: table.members.map((member) => (ids.includes(member.id) ? { ...member, ...changes } : member)),
  };
}

function admit(table: Table, member: Member, seats: string[]): Table {
  return { ...table, members: [...table.members, member], seats };
}

/** Outside a match the seats close up. In one they are fixed, so a bot stands in. */
function vacate(table: Table, id: string, standIn: NewBot | undefined): Table {
  const next = { ...table.next, entropy: table.next.entropy.filter(({ member }) => member !== id) };
  const left = { ...amend(table, [id], { covered: false }), next };
  if (!standIn || !table.current) return { ...left, seats: table.seats.filter((seated) => seated !== id) };
  const seat = table.seats.indexOf(id);
  const players = table.current.players.with(seat, { member: standIn.id, name: standIn.name, bot: true });
  return {
    ...admit(left, newMember(standIn), table.seats.with(seat, standIn.id)),
    current: { ...table.current, players },
  };
}

export function foldTable(table: Table, event: TableEvent, at: number): [Table, ...Notice[]] {
  const about = (kind: NoticeKind, id: string): Notice => notice(kind, memberOf(table, id).name);
  switch (event.type) {
    case 'joined': {
      const { person, seated, evicts } = event;
      const members = table.members.filter(({ id }) => id !== evicts);
      const seats = seated ? [...table.seats, person.id] : table.seats;
      return [
        admit({ ...table, members }, newMember(person), seats),
        notice(seated ? 'joined' : 'watching', person.name),
      ];
    }
    case 'bot-added':
      return [
        admit(table, newMember(event.bot), [...table.seats, event.bot.id]),
        notice('joined', event.bot.name),
      ];
    case 'removed':
    case 'stood': {
      const left = vacate(table, event.member, event.standIn);
      const members =
        event.type === 'stood' ? left.members : left.members.filter(({ id }) => id !== event.member);
      return [{ ...left, members }, about(event.type, event.member)];
    }
    case 'sat':
      return [{ ...table, seats: [...table.seats, event.member] }, about('sat', event.member)];
    case 'shuffled':
      return [{ ...table, seats: event.seats }, notice('shuffled')];
    case 'hosted':
      return [{ ...table, host: event.member }, about('hosting', event.member)];
    case 'muted':
      return [
        amend(table, [event.member], { muted: event.muted }),
        about(event.muted ? 'muted' : 'unmuted', event.member),
      ];
    case 'locked':
      return [{ ...table, locked: event.locked }, notice(event.locked ? 'locked' : 'unlocked')];
    case 'covered':
      return [
        amend(table, event.members, { covered: true }),
        ...event.members.map((id) => about('covered', id)),
      ];
    case 'returned':
      return [amend(table, [event.member], { covered: false }), about('returned', event.member)];
    case 'pass-issued':
      return [
        amend(table, [event.member], {
          pass: { hash: event.passHash, expires: at + LIMITS.passLifeMs, own: event.own },
        }),
        about('pass-issued', event.member),
      ];
    case 'pass-claimed':
      return [
        amend(table, [event.member], { pass: null, tokenHash: event.tokenHash }),
        about('moved-device', event.member),
      ];
    case 'contributed': {
      const entropy = [...table.next.entropy, { member: event.member, bytes: event.bytes }];
      return [{ ...table, next: { ...table.next, entropy } }];
    }
  }
}
