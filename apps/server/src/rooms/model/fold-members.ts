// The events that change who is in the room, where they sit and what they may do.
import { LIMITS, type Notice, type NoticeKind } from '@tableside/protocol';
import { hashOf } from '@tableside/rules';
import type { Departure, EventOf, RoomEvent } from './events.ts';
import { memberOf, type Member, type RoomData } from './state.ts';

export type MemberEvent = Exclude<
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

export const commitTo = (secret: string): RoomData['next'] => ({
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

export function newRoom(code: string, { game, options, host, salt, secret }: EventOf<'created'>): RoomData {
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

export function amend(room: RoomData, ids: string[], changes: Partial<Member>): RoomData {
  return {
    ...room,
    members: room.members.map((member) => (ids.includes(member.id) ? { ...member, ...changes } : member)),
  };
}

function admit(room: RoomData, member: Member, seats: string[]): RoomData {
  return { ...room, members: [...room.members, member], seats };
}

/** Outside a match the seats close up. In one they are fixed, so a bot stands in. */
function vacate(room: RoomData, { member: id, standIn, keepsEntropy }: Departure): RoomData {
  const entropy = room.next.entropy.filter(({ member }) => keepsEntropy || member !== id);
  const left = { ...amend(room, [id], { covered: false }), next: { ...room.next, entropy } };
  if (!standIn || !room.current) return { ...left, seats: room.seats.filter((seated) => seated !== id) };
  const seat = room.seats.indexOf(id);
  const players = room.current.players.with(seat, { member: standIn.id, name: standIn.name, bot: true });
  return {
    ...admit(left, newMember(standIn), room.seats.with(seat, standIn.id)),
    current: { ...room.current, players },
  };
}

export function foldMembers(room: RoomData, event: MemberEvent, at: number): [RoomData, ...Notice[]] {
  const about = (kind: NoticeKind, id: string): Notice => notice(kind, memberOf(room, id).name);
  switch (event.type) {
    case 'joined': {
      const { person, seated, evicts } = event;
      const members = room.members.filter(({ id }) => id !== evicts);
      const seats = seated ? [...room.seats, person.id] : room.seats;
      return [
        admit({ ...room, members }, newMember(person), seats),
        notice(seated ? 'joined' : 'watching', person.name),
      ];
    }
    case 'bot-added':
      return [
        admit(room, newMember(event.bot), [...room.seats, event.bot.id]),
        notice('joined', event.bot.name),
      ];
    case 'removed':
    case 'stood': {
      const left = vacate(room, event);
      const members =
        event.type === 'stood' ? left.members : left.members.filter(({ id }) => id !== event.member);
      return [{ ...left, members }, about(event.type, event.member)];
    }
    case 'sat':
      return [{ ...room, seats: [...room.seats, event.member] }, about('sat', event.member)];
    case 'shuffled':
      return [{ ...room, seats: event.seats }, notice('shuffled')];
    case 'hosted':
      return [{ ...room, host: event.member }, about('hosting', event.member)];
    case 'muted':
      return [
        amend(room, [event.member], { muted: event.muted }),
        about(event.muted ? 'muted' : 'unmuted', event.member),
      ];
    case 'locked':
      return [{ ...room, locked: event.locked }, notice(event.locked ? 'locked' : 'unlocked')];
    case 'covered':
      return [
        amend(room, event.members, { covered: true }),
        ...event.members.map((id) => about('covered', id)),
      ];
    case 'returned':
      return [amend(room, [event.member], { covered: false }), about('returned', event.member)];
    case 'pass-issued':
      return [
        amend(room, [event.member], {
          pass: { hash: event.passHash, expires: at + LIMITS.passLifeMs, own: event.own },
        }),
        about('pass-issued', event.member),
      ];
    case 'pass-claimed':
      return [
        amend(room, [event.member], { pass: null, tokenHash: event.tokenHash }),
        about('moved-device', event.member),
      ];
    case 'contributed': {
      const entropy = [...room.next.entropy, { member: event.member, bytes: event.bytes }];
      return [{ ...room, next: { ...room.next, entropy } }];
    }
  }
}
