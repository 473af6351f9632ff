// The events by which a tournament makes a table and changes who is at it.
import type { Notice } from '@tableside/protocol';
import type { EventOf } from './events.ts';
import { withStandIn } from './fold-match.ts';
import { amend, newMember, notice } from './fold-members.ts';
import { newRoom } from './fold-room.ts';
import { isShownAsBot, type RoomData, type RoomState } from './state.ts';

/** It holds the host's role, and is no member. */
const ORGANISER = { id: 'tournament', name: '', tokenHash: '' };

export const newTable = (code: string, { seats, tournament, ...event }: EventOf<'laid'>): RoomData => ({
  ...newRoom(code, { ...event, host: ORGANISER }),
  members: seats.map((player) => newMember(player)),
  seats: seats.map(({ id }) => id),
  tournament,
});

export function renamed(state: RoomState, { member, name }: EventOf<'renamed'>): RoomState {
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

/** A person takes a bot's seat in the middle of a match. */
export function tookOver(state: RoomState, { seat, person }: EventOf<'took-over'>): [RoomState, Notice] {
  const { members, seats, current } = state.room;
  const member = newMember(person);
  const player = { member: person.id, name: person.name, bot: isShownAsBot(member) };
  const room = {
    ...state.room,
    members: [...members.filter(({ id }) => id !== seats[seat]), member],
    seats: seats.with(seat, person.id),
    current: current && { ...current, players: current.players.with(seat, player) },
  };
  return [withStandIn({ ...state, room }, person.id), notice('sat', person.name)];
}
