// The events that change who is in the room, where they sit and what they may do.
import { keepLast, LIMITS, type Notice, type NoticeKind } from '@tableside/protocol';
import { hashOf } from '@tableside/rules';
import { askerFor, withoutRequest, withRequest } from '../../identity/requests.ts';
import type { Departure, EventOf, RoomEvent } from './events.ts';
import { memberOf, type Member, type RoomData, type RoomState } from './state.ts';

export type MemberEvent = Exclude<
  RoomEvent,
  {
    type:
      | 'created'
      | 'laid'
      | 'directed'
      | 'renamed'
      | 'took-over'
      | 'set'
      | 'said'
      | 'unsaid'
      | 'season-begun'
      | 'configured'
      | 'started'
      | 'moved'
      | 'timed-out'
      | 'abandoned'
      | 'paused'
      | 'resumed'
      | 'clock-started'
      | 'clock-set'
      | 'reminded'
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

export const newMember = (fields: Pick<Member, 'id' | 'name'> & Partial<Member>): Member => ({
  tokenHash: null,
  level: null,
  muted: false,
  covered: false,
  pass: null,
  ...fields,
});

export function amend(room: RoomData, ids: string[], changes: Partial<Member>): RoomData {
  return {
    ...room,
    members: room.members.map((member) => (ids.includes(member.id) ? { ...member, ...changes } : member)),
  };
}

export function renamed(state: RoomState, { member, name }: { member: string; name: string }): RoomState {
  const rename = <Player extends { member: string }>(player: Player): Player =>
    player.member === member ? { ...player, name } : player;
  const { room, parts } = state;
  const current = room.current && { ...room.current, players: room.current.players.map(rename) };
  return {
    ...state,
    room: { ...amend(room, [member], { name }), current },
    parts: parts.map((seat) => seat.map(rename)),
  };
}

function admit(room: RoomData, member: Member, seats: string[]): RoomData {
  return { ...room, members: [...room.members, member], seats };
}

const answered = (room: RoomData, id: string | undefined): RoomData => ({
  ...room,
  requests: withoutRequest(room.requests, id),
});

/** Forgets a member altogether. */
const without = (room: RoomData, gone: string | undefined): RoomData => ({
  ...answered(room, gone),
  members: room.members.filter(({ id }) => id !== gone),
  bench: { ...room.bench, members: room.bench.members.filter((id) => id !== gone) },
});

function expel(room: RoomData, { member, bars }: Departure): RoomData {
  const { name, tokenHash } = memberOf(room, member);
  const barred = bars && tokenHash ? [...room.barred, { member, name, tokenHash }] : room.barred;
  return { ...without(room, member), barred: barred.slice(-LIMITS.barred) };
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

function hosted(room: RoomData, { member, meanwhile, idle }: EventOf<'hosted'>): RoomData {
  const owner = meanwhile ? room.owner : member;
  const ownerIdle = member !== owner && (idle ?? room.ownerIdle);
  return { ...room, host: member, owner, ownerIdle, hostNudgedAt: null };
}

/** Whatever the host or the owner does shows that they are there. */
export function heardFrom(room: RoomData, member: string): RoomData {
  const answers = member === room.host && room.hostNudgedAt !== null;
  const wakes = member === room.owner && room.ownerIdle;
  return answers || wakes ? { ...room, hostNudgedAt: null, ownerIdle: room.ownerIdle && !wakes } : room;
}

export function foldMembers(room: RoomData, event: MemberEvent, at: number): [RoomData, ...Notice[]] {
  const about = (kind: NoticeKind, id: string): Notice => notice(kind, memberOf(room, id).name);
  switch (event.type) {
    case 'joined': {
      const { person, seated, evicts, organiser } = event;
      const seats = seated ? [...room.seats, person.id] : room.seats;
      return [
        admit(without(room, evicts), newMember({ ...person, ...(organiser && { organiser }) }), seats),
        notice(seated ? 'joined' : 'watching', person.name),
      ];
    }
    case 'bot-added':
      return [
        admit(room, newMember(event.bot), [...room.seats, event.bot.id]),
        notice('joined', event.bot.name),
      ];
    case 'stood':
      return [vacate(room, event), about('stood', event.member)];
    case 'removed':
      return [expel(vacate(room, event), event), about('removed', event.member)];
    case 'readmitted':
      return [
        { ...room, barred: room.barred.filter(({ member }) => member !== event.member) },
        notice('readmitted', room.barred.find(({ member }) => member === event.member)?.name),
      ];
    case 'sat':
      return [{ ...room, seats: [...room.seats, event.member] }, about('sat', event.member)];
    case 'shuffled':
      return [{ ...room, seats: event.seats }, notice('shuffled')];
    case 'hosted':
      return [hosted(room, event), about(event.meanwhile ? 'standing-in' : 'hosting', event.member)];
    case 'here':
      return [room, about('here', event.member)];
    case 'nudged':
      return [
        amend(room, [event.member], { nudgedAt: at }),
        { ...about('nudged', event.member), member: event.member },
      ];
    case 'muted':
      return [
        amend(room, [event.member], { muted: event.muted }),
        about(event.muted ? 'muted' : 'unmuted', event.member),
      ];
    case 'badged':
      return [amend(room, [event.member], { badge: event.badge ?? undefined })];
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
          pass: { hash: event.passHash, issuedAt: at, own: event.own },
        }),
        about('pass-issued', event.member),
      ];
    case 'pass-claimed':
      return [
        amend(answered(room, event.member), [event.member], { pass: null, tokenHash: event.tokenHash }),
        about('moved-device', event.member),
      ];
    case 'seat-requested': {
      const { member, tokenHash } = event;
      const requestedAt = keepLast(memberOf(room, member).requestedAt ?? [], [at], LIMITS.requestsPerSeat);
      return [
        {
          ...amend(room, [member], { requestedAt }),
          requests: withRequest(room.requests, member, tokenHash),
        },
        about('seat-requested', member),
      ];
    }
    case 'request-answered': {
      const { member, granted } = event;
      const tokenHash = askerFor(room.requests, member);
      if (!granted) return [answered(room, member)];
      return [
        amend(answered(room, member), [member], { tokenHash, pass: null }),
        about('seat-granted', member),
      ];
    }
    case 'contributed': {
      const entropy = [...room.next.entropy, { member: event.member, bytes: event.bytes }];
      return [{ ...room, next: { ...room.next, entropy } }];
    }
  }
}
