import type { ChatLine, Notice } from '@tableside/protocol';
import { findGame, toAll, type Game } from '@tableside/rules';
import { rulesOf } from './catalogue.ts';
import type { Departure, EventOf, RoomEntry, RoomEvent } from './events.ts';
import { archive, play, start, withStandIn, type Played } from './fold-match.ts';
import { foldMembers, heardFrom, notice, renamed, type MemberEvent } from './fold-members.ts';
import { fitted, newRoom, noticesOfChange, reseated, withSettings } from './fold-room.ts';
import { directed, newTable, tookOver } from './fold-table.ts';
import { withLongClock } from './long-clock.ts';
import type { Retouch } from './retouch.ts';
import {
  inLobby,
  isPlaying,
  memberOf,
  conductOf,
  type LongClock,
  type RoomData,
  type RoomState,
} from './state.ts';
import { retimed, timeLeft, withParties } from './timer.ts';

interface Outcome extends Played {
  said?: ChatLine;
  retouch?: Retouch;
}

/** The state after an entry, with what that entry set off. */
export interface Folded extends Outcome {
  event: RoomEvent;
}

/** Which entry of which room is being folded, and the rules to do it with. */
export interface Where {
  code: string;
  position: number;
  /** The entry's time on the server's own clock. Every wait in the state is measured by that clock. */
  moment: number;
  catalogue: readonly Game[];
}

const changed = (state: RoomState, [room, ...notices]: [RoomData, ...Notice[]]): Outcome => ({
  state: { ...state, room },
  cues: notices.map(toAll),
});

const withClock = (state: RoomState, changes: Partial<LongClock>): Outcome => ({
  state: { ...state, longClock: state.longClock && { ...state.longClock, ...changes } },
  cues: [],
});

function configure(
  state: RoomState,
  { game, options, turnSeconds, hasLongClock, maxSeats, benches, announces }: EventOf<'configured'>,
  { catalogue }: Where,
): Outcome {
  const chosen = { ...state.room, game, options, turnSeconds, hasLongClock };
  const news = announces ? noticesOfChange(state.room, chosen, findGame(catalogue, game)?.name ?? game) : [];
  if (isPlaying(state)) return changed(state, [chosen, ...news]);
  const [room, ...notices] = fitted(
    chosen,
    maxSeats ?? rulesOf(catalogue, { game, rulesVersion: 1 }).seats.max,
    benches,
  );
  return {
    state: inLobby(room, state.phase + Number(state.match !== null)),
    cues: [...news, ...notices].map(toAll),
  };
}

/** A finished match leaves the table when the seats are renumbered, since released clients name its players by seat. */
function foldSeats(before: RoomState, event: MemberEvent, at: number): Outcome {
  const { state, cues } = changed(before, foldMembers(before.room, event, at));
  const renumbered =
    before.match?.status.over && before.room.seats.some((id, seat) => state.room.seats[seat] !== id);
  const keepsResults = 'keepsResults' in event && event.keepsResults;
  return { state: renumbered && !keepsResults ? inLobby(state.room, state.phase + 1) : state, cues };
}

function depart(before: RoomState, event: Departure, at: number): Outcome {
  const left = foldSeats(before, event, at);
  const state = event.standIn ? withStandIn(left.state, event.standIn.id) : left.state;
  const renewed = changed(state, withSettings(state.room, { invite: event.invite }));
  return { state: renewed.state, cues: [...left.cues, ...renewed.cues] };
}

/** A move of their own takes a player's seat back from the bot that was covering it. */
function moveBy(
  state: RoomState,
  { by }: RoomEntry,
  { seat, move }: EventOf<'moved'>,
  { position, moment }: Where,
): Outcome {
  if (!by || !memberOf(state.room, by[0]).covered) return play(state, { seat, move }, position);
  const [room, ...notices] = foldMembers(state.room, { type: 'returned', member: by[0] }, moment);
  const played = play({ ...state, room }, { seat, move }, position);
  return { state: played.state, cues: [...notices.map(toAll), ...played.cues] };
}

function foldEvent(state: RoomState, entry: RoomEntry, where: Where): Outcome {
  const { event, at } = entry;
  const { room, timer } = state;
  const { moment } = where;
  switch (event.type) {
    case 'created':
    case 'laid':
      throw new Error('The room already exists');
    case 'directed':
      return directed(state, event);
    case 'renamed': {
      // An organiser may be taking a name off the wall, so a table does not repeat it.
      if (room.tournament) return { state: renamed(state, event), cues: [] };
      const former = memberOf(room, event.member).name;
      return { state: renamed(state, event), cues: [toAll({ ...notice('renamed', event.name), former })] };
    }
    case 'took-over': {
      const [seated, sat] = tookOver(state, event);
      return { state: seated, cues: [toAll(sat)] };
    }
    case 'moved':
      return moveBy({ ...state, lastMover: room.seats[event.seat] }, entry, event, where);
    case 'timed-out':
      return play(state, 'timeout', where.position);
    case 'started':
      return start(state, event, at, where.position, where.catalogue);
    case 'abandoned':
      return {
        state: inLobby(archive(state, where.position), state.phase + 1),
        cues: [toAll(notice(event.spoiled ? 'spoiled' : 'abandoned'))],
      };
    case 'configured':
      return configure(state, event, where);
    case 'set': {
      const { hasLongClock } = event.settings.turnSeconds === undefined ? room : event;
      const [set, ...notices] = withSettings({ ...room, hasLongClock }, event.settings);
      return changed(state, [set, ...notices, ...(event.announces ? noticesOfChange(room, set) : [])]);
    }
    case 'nudged': {
      const hostNudgedAt = isPlaying(state) ? null : (room.hostNudgedAt ?? moment);
      return changed(state, foldMembers({ ...room, hostNudgedAt }, event, moment));
    }
    case 'clock-started':
      return {
        state: { ...state, clockStarted: true, timer: null },
        cues: [toAll(notice('clock-started', memberOf(room, event.member).name))],
      };
    case 'joined':
    case 'muted': {
      // A table's log is shown on the wall, which is no place for a name that a visitor chose.
      const outcome = foldSeats(state, event, moment);
      return conductOf(room) ? { ...outcome, cues: [] } : outcome;
    }
    case 'stood':
    case 'removed':
      return depart(state, event, moment);
    case 'paused':
    case 'resumed': {
      const held = timer && { ...timer, leftMs: event.leftMs ?? timeLeft(state, moment), since: moment };
      return {
        state: {
          ...state,
          room: { ...room, paused: event.type === 'paused' },
          timer: held,
          waitingSince: moment,
        },
        cues: [toAll(notice(event.type))],
      };
    }
    case 'clock-set':
      return withClock(state, { leftMs: event.leftMs, since: moment, date: at });
    case 'reminded':
      return withClock(state, { reminded: true });
    case 'woke':
      return { state: { ...state, timer: null, clockStarted: false }, cues: [] };
    case 'said': {
      const { member, text, phrase, organiser } = event;
      const marks = { ...(phrase && { phrase }), ...(organiser && { organiser }) };
      return { state, cues: [], said: { name: memberOf(room, member).name, text, member, at, ...marks } };
    }
    case 'unsaid':
      return { state, cues: [], retouch: { down: [event] } };
    case 'season-begun': {
      const seasons = [...(room.seasons ?? []), room.history.length + 1];
      return changed(state, [{ ...room, seasons }, notice('season-begun')]);
    }
    default:
      return foldSeats(state, event, moment);
  }
}

/** A page adds its bytes to the luck and shows its badge by itself, so those are no sign of anyone. */
function afterSignOfLife(state: RoomState, { by, event }: RoomEntry): RoomState {
  const room =
    by && event.type !== 'contributed' && event.type !== 'badged' ? heardFrom(state.room, by[0]) : state.room;
  return room === state.room ? state : { ...state, room };
}

const askedAnew = (state: RoomState, at: number): RoomState => ({
  ...state,
  waitingSince: at,
  parties: [],
  lastMover: undefined,
  clockStarted: false,
});

function firstState({ event }: RoomEntry, code: string): RoomState {
  if (event.type === 'laid') return inLobby(newTable(code, event), 0);
  if (event.type !== 'created') throw new Error('The log does not begin with a room');
  return inLobby(newRoom(code, event), 0);
}

/** A room is this function folded over its log. It is pure. */
export function fold(state: RoomState | undefined, entry: RoomEntry, where: Where): Folded {
  const { event, at } = entry;
  if (!state) return { event, state: firstState(entry, where.code), cues: [] };
  const { moment } = where;
  const timed = (untimed: RoomState): RoomState => withLongClock(retimed(untimed, moment), moment, at);
  const folded: Folded = { event, ...foldEvent(afterSignOfLife(state, entry), entry, where) };
  if ('hushes' in event && event.hushes) folded.retouch = { down: [{ member: event.member }] };
  const after = folded.state.phase === state.phase ? folded.state : askedAnew(folded.state, moment);
  if (isPlaying(after)) return { ...folded, state: timed(withParties(after)) };
  const seated = changed(after, reseated(after.room));
  return { ...folded, state: timed(seated.state), cues: [...folded.cues, ...seated.cues] };
}
