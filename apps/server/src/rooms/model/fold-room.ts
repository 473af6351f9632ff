// The events that make a room, and change its settings and its game.
import { diff, type Notice } from '@tableside/protocol';
import { hashOf } from '@tableside/rules';
import type { EventOf, RoomSettings } from './events.ts';
import { commitTo, newMember, notice } from './fold-members.ts';
import { isBot, memberOf, type RoomData } from './state.ts';

export function withSettings(room: RoomData, settings: RoomSettings): [RoomData, ...Notice[]] {
  const {
    name = room.name,
    unhurried = room.unhurried,
    turnSeconds = room.turnSeconds,
    invite: secret,
  } = settings;
  const notices = unhurried === room.unhurried ? [] : [notice(unhurried ? 'unhurried' : 'usual-pace')];
  const changed = { ...room, name, unhurried, turnSeconds };
  if (secret === undefined) return [changed, ...notices];
  if (secret === null) return [{ ...changed, invite: null }, ...notices, notice('public')];
  const invite = { secret, hash: hashOf(secret) };
  return [{ ...changed, invite }, ...notices, notice(room.invite ? 'invite-renewed' : 'private')];
}

/** Tells the table what is different about the next match, and about the turn clock. */
export function noticesOfChange(before: RoomData, after: RoomData, gameName?: string): Notice[] {
  const notices: Notice[] = [];
  if (after.game !== before.game) notices.push(notice('game-changed', gameName));
  else if (diff(before.options, after.options) !== undefined) notices.push(notice('options-changed'));
  if (after.turnSeconds !== before.turnSeconds)
    notices.push(notice(after.turnSeconds === null ? 'turn-clock-off' : 'turn-clock-on'));
  return notices;
}

export function newRoom(
  code: string,
  { game, options, host, salt, secret, settings = {} }: Omit<EventOf<'created'>, 'type'>,
): RoomData {
  const plain: RoomData = {
    code,
    name: null,
    invite: null,
    unhurried: false,
    game,
    options,
    turnSeconds: null,
    members: [newMember(host)],
    seats: [host.id],
    bench: { members: [], seats: 0 },
    barred: [],
    requests: [],
    host: host.id,
    owner: host.id,
    ownerIdle: false,
    hostNudgedAt: null,
    locked: false,
    paused: false,
    salt,
    next: commitTo(secret),
    current: null,
    history: [],
  };
  return withSettings(plain, settings)[0];
}

/** If the new game seats fewer, bots leave first, and then the people who sat down last. */
export function fitted(room: RoomData, maxSeats: number, benches = false): [RoomData, ...Notice[]] {
  const isPerson = (id: string): boolean => !isBot(memberOf(room, id));
  const out = room.seats.toSorted((a, b) => Number(isPerson(b)) - Number(isPerson(a))).slice(maxSeats);
  const benched = benches ? out.filter(isPerson) : [];
  return [
    {
      ...room,
      seats: room.seats.filter((id) => !out.includes(id)),
      members: room.members.filter((member) => !(isBot(member) && out.includes(member.id))),
      bench: { members: [...benched, ...room.bench.members], seats: maxSeats },
    },
    ...benched.map((id) => notice('benched', memberOf(room, id).name)),
  ];
}

/** Gives any free seats to those on the bench. */
export function reseated(room: RoomData): [RoomData, ...Notice[]] {
  const { bench, seats } = room;
  const sitting = bench.members.slice(0, Math.max(0, bench.seats - seats.length));
  if (sitting.length === 0) return [room];
  return [
    {
      ...room,
      seats: [...seats, ...sitting],
      bench: { ...bench, members: bench.members.slice(sitting.length) },
    },
    ...sitting.map((id) => notice('sat', memberOf(room, id).name)),
  ];
}
