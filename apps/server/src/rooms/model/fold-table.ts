// The events by which a tournament makes a table and changes who is at it.
import type { Notice } from '@tableside/protocol';
import { toAll } from '@tableside/rules';
import type { EventOf } from './events.ts';
import { withStandIn, type Played } from './fold-match.ts';
import { amend, newMember, notice, renamed } from './fold-members.ts';
import { newRoom } from './fold-room.ts';
import type { Retouch } from './retouch.ts';
import { findMember, isShownAsBot, conductOf, type RoomData, type RoomState } from './state.ts';

/** It holds the host's role, and is no member. */
const ORGANISER = { id: 'tournament', name: '', tokenHash: '' };

/** Entrants are muted here as they are in the tournament. */
function withMutes(room: RoomData): RoomData {
  const entrants = conductOf(room)?.entrants ?? [];
  return entrants.reduce((before, { id, muted }) => amend(before, [id], { muted }), room);
}

export const newTable = (code: string, { seats, tournament, ...event }: EventOf<'laid'>): RoomData =>
  withMutes({
    ...newRoom(code, { ...event, host: ORGANISER }),
    members: seats.map((player) => newMember(player)),
    seats: seats.map(({ id }) => id),
    tournament,
  });

/** Names and mutes follow a directive at once, even for those who have left the table, and after its match. */
export function directed(
  state: RoomState,
  { directive }: EventOf<'directed'>,
): Played & { retouch: Retouch } {
  const { room, parts } = state;
  const entrants = directive.conduct?.entrants ?? [];
  const renames = entrants.flatMap(({ id, name: to }) => {
    const known = conductOf(room)?.entrants.find((entrant) => entrant.id === id);
    const from = (findMember(room, id) ?? known ?? parts.flat().find(({ member }) => member === id))?.name;
    return from === to ? [] : { member: id, from: from ?? to, to };
  });
  const notices = entrants.flatMap(({ id, name, muted }) =>
    findMember(room, id)?.muted === !muted ? notice(muted ? 'muted' : 'unmuted', name) : [],
  );
  const told = withMutes({ ...room, tournament: room.tournament && { ...room.tournament, directive } });
  return {
    state: renames.reduce((before, { member, to }) => renamed(before, { member, name: to }), {
      ...state,
      room: told,
    }),
    cues: notices.map(toAll),
    retouch: { renamed: renames, down: entrants.flatMap(({ id, muted }) => (muted ? { member: id } : [])) },
  };
}

/** A person takes a bot's seat in the middle of a match. */
export function tookOver(state: RoomState, { seat, person }: EventOf<'took-over'>): [RoomState, Notice] {
  const { members, seats, current } = state.room;
  const member = newMember(person);
  const player = { member: person.id, name: person.name, bot: isShownAsBot(member) };
  const room = withMutes({
    ...state.room,
    members: [...members.filter(({ id }) => id !== seats[seat] && id !== person.id), member],
    seats: seats.with(seat, person.id),
    current: current && { ...current, players: current.players.with(seat, player) },
  });
  return [withStandIn({ ...state, room }, person.id), notice('sat', person.name)];
}
