import type { ChatLine } from '@tableside/protocol';
import { toAll, type Game } from '@tableside/rules';
import type { Entry, EventOf } from './entries.ts';
import { archive, play, start, type Played } from './fold-match.ts';
import { foldTable, layTable, notice } from './fold-table.ts';
import { gameOf, isBot, isPlaying, memberOf, type RoomState, type Table } from './state.ts';
import { retimed, timeLeft } from './timer.ts';

export interface Folded extends Played {
  said?: ChatLine;
}

export interface Where {
  code: string;
  position: number;
  catalogue: readonly Game[];
}

const inLobby = (table: Table, phase: number): RoomState => ({
  table: { ...table, current: null },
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
  const table = { ...state.table, game, options, turnSeconds };
  if (isPlaying(state)) return { ...state, table };
  const botsLast = table.seats.toSorted(
    (a, b) => Number(isBot(memberOf(table, a))) - Number(isBot(memberOf(table, b))),
  );
  const out = botsLast.slice(maxSeats ?? gameOf(where.catalogue, game, 1).seats.max);
  const seats = table.seats.filter((id) => !out.includes(id));
  const members = table.members.filter((member) => !(isBot(member) && out.includes(member.id)));
  return inLobby({ ...table, seats, members }, state.phase + Number(state.match !== null));
}

/** A move of their own takes a player's seat back from the bot that was covering it. */
function moveBy(
  state: RoomState,
  { by, at }: Entry,
  { seat, move }: EventOf<'moved'>,
  { position }: Where,
): Folded {
  if (!by || !memberOf(state.table, by[0]).covered) return play(state, { seat, move }, position);
  const [table, ...notices] = foldTable(state.table, { type: 'returned', member: by[0] }, at);
  const played = play({ ...state, table }, { seat, move }, position);
  return { state: played.state, cues: [...notices.map(toAll), ...played.cues] };
}

function foldEvent(state: RoomState, entry: Entry, where: Where): Folded {
  const { event, at } = entry;
  const { table, timer } = state;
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
        state: inLobby(archive(table, null, where.position), state.phase + 1),
        cues: [toAll(notice('abandoned'))],
      };
    case 'configured':
      return { state: configure(state, event, where), cues: [] };
    case 'paused':
    case 'resumed': {
      const held = timer && { ...timer, leftMs: timeLeft(state, at), since: at };
      return {
        state: { ...state, table: { ...table, paused: event.type === 'paused' }, timer: held },
        cues: [toAll(notice(event.type))],
      };
    }
    case 'woke':
      return { state: { ...state, timer: null }, cues: [] };
    case 'said':
      return {
        state,
        cues: [],
        said: { name: memberOf(table, event.member).name, text: event.text, member: event.member },
      };
    default: {
      const [changed, ...notices] = foldTable(table, event, at);
      // A finished match names its players by seat, so it leaves the table when the seats are renumbered.
      const renumbered =
        state.match?.status.over && table.seats.some((id, seat) => changed.seats[seat] !== id);
      return {
        state: renumbered ? inLobby(changed, state.phase + 1) : { ...state, table: changed },
        cues: notices.map(toAll),
      };
    }
  }
}

/** A room is this function folded over its log. It is pure. */
export function fold(state: RoomState | undefined, entry: Entry, where: Where): Folded {
  if (!state) {
    if (entry.event.type !== 'created') throw new Error('The log does not begin with a room');
    return { state: inLobby(layTable(where.code, entry.event), 0), cues: [] };
  }
  const folded = foldEvent(state, entry, where);
  folded.state = retimed(folded.state, entry.at);
  return folded;
}
