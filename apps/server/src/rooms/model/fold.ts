import type { ChatLine } from '@tableside/protocol';
import { toAll, type Game } from '@tableside/rules';
import { gameOf } from './catalogue.ts';
import type { Entry, EventOf } from './events.ts';
import { archive, play, start, type Played } from './fold-match.ts';
import { foldMembers, newRoom, notice } from './fold-members.ts';
import { isBot, isPlaying, memberOf, type RoomState, type RoomData } from './state.ts';
import { retimed, timeLeft } from './timer.ts';

/** The state after an entry, with what that entry set off. */
export interface Folded extends Played {
  said?: ChatLine;
}

/** Which entry of which room is being folded, and the rules to do it with. */
export interface Where {
  code: string;
  position: number;
  catalogue: readonly Game[];
}

const inLobby = (room: RoomData, phase: number): RoomState => ({
  room: { ...room, current: null },
  match: null,
  phase,
  timer: null,
});

/** If the new game seats fewer, bots leave first, and then the people who sat down last. */
function configure(
  state: RoomState,
  { game, options, turnSeconds, maxSeats }: EventOf<'configured'>,
  where: Where,
): RoomState {
  const room = { ...state.room, game, options, turnSeconds };
  if (isPlaying(state)) return { ...state, room };
  const botsLast = room.seats.toSorted(
    (a, b) => Number(isBot(memberOf(room, a))) - Number(isBot(memberOf(room, b))),
  );
  const out = botsLast.slice(maxSeats ?? gameOf(where.catalogue, game, 1).seats.max);
  const seats = room.seats.filter((id) => !out.includes(id));
  const members = room.members.filter((member) => !(isBot(member) && out.includes(member.id)));
  return inLobby({ ...room, seats, members }, state.phase + Number(state.match !== null));
}

/** A move of their own takes a player's seat back from the bot that was covering it. */
function moveBy(
  state: RoomState,
  { by, at }: Entry,
  { seat, move }: EventOf<'moved'>,
  { position }: Where,
): Folded {
  if (!by || !memberOf(state.room, by[0]).covered) return play(state, { seat, move }, position);
  const [room, ...notices] = foldMembers(state.room, { type: 'returned', member: by[0] }, at);
  const played = play({ ...state, room }, { seat, move }, position);
  return { state: played.state, cues: [...notices.map(toAll), ...played.cues] };
}

function foldEvent(state: RoomState, entry: Entry, where: Where): Folded {
  const { event, at } = entry;
  const { room, timer } = state;
  switch (event.type) {
    case 'created':
      throw new Error('The room already exists');
    case 'moved':
      return moveBy(state, entry, event, where);
    case 'timed-out':
      return play(state, 'timeout', where.position);
    case 'started':
      return start(state, event, at, where.position, where.catalogue);
    case 'abandoned':
      return {
        state: inLobby(archive(room, null, where.position), state.phase + 1),
        cues: [toAll(notice('abandoned'))],
      };
    case 'configured':
      return { state: configure(state, event, where), cues: [] };
    case 'paused':
    case 'resumed': {
      const held = timer && { ...timer, leftMs: timeLeft(state, at), since: at };
      return {
        state: { ...state, room: { ...room, paused: event.type === 'paused' }, timer: held },
        cues: [toAll(notice(event.type))],
      };
    }
    case 'woke':
      return { state: { ...state, timer: null }, cues: [] };
    case 'said': {
      const { member, text, phrase } = event;
      return {
        state,
        cues: [],
        said: { name: memberOf(room, member).name, text, member, ...(phrase && { phrase }) },
      };
    }
    default: {
      const [changed, ...notices] = foldMembers(room, event, at);
      // A finished match names its players by seat, so it leaves the table when the seats are renumbered.
      const renumbered =
        state.match?.status.over && room.seats.some((id, seat) => changed.seats[seat] !== id);
      return {
        state: renumbered ? inLobby(changed, state.phase + 1) : { ...state, room: changed },
        cues: notices.map(toAll),
      };
    }
  }
}

/** A room is this function folded over its log. It is pure. */
export function fold(state: RoomState | undefined, entry: Entry, where: Where): Folded {
  if (!state) {
    if (entry.event.type !== 'created') throw new Error('The log does not begin with a room');
    return { state: inLobby(newRoom(where.code, entry.event), 0), cues: [] };
  }
  const folded = foldEvent(state, entry, where);
  return { ...folded, state: retimed(folded.state, entry.at) };
}
