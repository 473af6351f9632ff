import { askerFor, withoutRequest, withRequest } from '../../identity/requests.ts';
import type { EventOf, Settings, TournamentEvent } from './events.ts';
import { withTablesBehind } from './fold-conduct.ts';
import {
  isMidRound,
  latestTables,
  type EntrantState,
  type TableState,
  type TournamentState,
} from './state.ts';

/** Which entry of which tournament is being folded, and its time on the server's own clock. */
interface Where {
  code: string;
  position: number;
  moment: number;
}

/** The organiser's earliest device is signed out by one more than this. */
const DEVICES = 5;

const founded = (
  code: string,
  { name, game, options, rounds, seating, tokenHash, salt, previous, season }: EventOf<'founded'>,
): TournamentState => ({
  code,
  name,
  game,
  options,
  rounds,
  seating,
  paused: false,
  turnSeconds: null,
  approval: false,
  chat: 'open',
  visitors: true,
  friendlyNames: null,
  previous: previous ?? null,
  next: null,
  season: season ?? { regulars: [], events: [] },
  notice: null,
  salt,
  organisers: [tokenHash],
  pass: null,
  entrants: [],
  requests: [],
  requested: 0,
  tables: [],
  laying: false,
  seatedAt: 0,
  setsConduct: false,
  behind: {},
  mutedVisitors: [],
  ended: false,
});

export function withSettings(state: TournamentState, settings: Settings): TournamentState {
  const {
    rounds = state.rounds,
    seating = state.seating,
    paused = state.paused,
    turnSeconds = state.turnSeconds,
    approval = state.approval,
    chat = state.chat,
    visitors = state.visitors,
    friendlyNames = state.friendlyNames,
  } = settings;
  return { ...state, rounds, seating, paused, turnSeconds, approval, chat, visitors, friendlyNames };
}

const amend = (state: TournamentState, id: string, changes: Partial<EntrantState>): TournamentState => ({
  ...state,
  entrants: state.entrants.map((entrant) => (entrant.id === id ? { ...entrant, ...changes } : entrant)),
});

/** Changes the latest round's tables, or only the one in this room. */
function atTables(
  state: TournamentState,
  room: string | undefined,
  change: (table: TableState) => Partial<TableState>,
): TournamentState {
  const tables = latestTables(state).map((table) =>
    room === undefined || table.room === room ? { ...table, ...change(table) } : table,
  );
  return { ...state, tables: state.tables.with(-1, tables) };
}

function foldEvent(
  state: TournamentState,
  event: TournamentEvent,
  { position, moment }: Where,
): TournamentState {
  switch (event.type) {
    case 'founded':
      throw new Error('The tournament already exists');
    case 'set':
      return withSettings(state, event.settings);
    case 'continued':
      return { ...state, next: event.next };
    case 'followed':
      return state;
    case 'announced':
      return { ...state, notice: event.text === null ? null : { id: position, text: event.text } };
    case 'pass-issued':
      return { ...state, pass: { hash: event.passHash, issuedAt: moment } };
    case 'pass-claimed':
      return { ...state, pass: null, organisers: [...state.organisers, event.tokenHash].slice(-DEVICES) };
    case 'handed-over':
      return { ...state, pass: null, organisers: [event.tokenHash] };
    case 'entered': {
      const { entrant: id, name, bot, tokenHash, waits, regular } = event;
      const status = waits ? 'waiting' : 'in';
      return {
        ...state,
        entrants: [...state.entrants, { id, name, bot, tokenHash, status, unapproved: waits, regular }],
      };
    }
    case 'admitted':
      return amend(state, event.entrant, { status: 'in', unapproved: false });
    case 'muted':
      return amend(state, event.entrant, { muted: event.muted || undefined });
    case 'visited': {
      const visited = (table: TableState): TableState =>
        table.room === event.room
          ? { ...table, visitedBy: [...(table.visitedBy ?? []), event.entrant] }
          : table;
      return { ...state, tables: state.tables.map((round) => round.map(visited)) };
    }
    case 'visitor-muted': {
      const others = state.mutedVisitors.filter((hash) => hash !== event.tokenHash);
      return { ...state, mutedVisitors: event.muted ? [...others, event.tokenHash] : others };
    }
    case 'recognised':
      return amend(state, event.entrant, { regular: event.regular });
    case 'withdrawn':
      return amend(state, event.entrant, { status: 'withdrawn' });
    case 'renamed': {
      const { entrant: id, name } = event;
      const regulars = state.season.regulars.map((regular) =>
        regular.id === id ? { ...regular, name } : regular,
      );
      return { ...amend(state, id, { name }), season: { ...state.season, regulars } };
    }
    case 'place-requested': {
      const { entrant, tokenHash } = event;
      return {
        ...state,
        requested: state.requested + 1,
        requests: withRequest(state.requests, entrant, tokenHash),
      };
    }
    case 'request-answered': {
      const tokenHash = askerFor(state.requests, event.entrant);
      const answered = { ...state, requests: withoutRequest(state.requests, event.entrant) };
      return event.granted ? amend(answered, event.entrant, { tokenHash }) : answered;
    }
    case 'seated': {
      const tables = event.tables.map((table): TableState => ({ ...table, status: 'playing', result: null }));
      return { ...state, tables: [...state.tables, tables], laying: true, seatedAt: moment };
    }
    case 'relocated':
      return atTables(state, event.room, () => ({ room: event.to }));
    case 'laid':
      return { ...state, laying: false };
    case 'reseated':
      return atTables(state, event.room, ({ players, replaced = [], latecomers = [] }) => ({
        latecomers: [...latecomers, event.entrant],
        players: players.with(event.seat, event.entrant),
        replaced: replaced.concat(players[event.seat] ?? []),
      }));
    case 'handed-to-bots':
      return atTables(state, event.room, () => ({ status: 'finishing', counted: event.counted }));
    case 'decided':
      return atTables({ ...state, paused: state.paused && !event.unpauses }, event.room, () => ({
        status: event.result ? 'finished' : 'void',
        result: event.result,
      }));
    case 'ended': {
      // To count only the tables that were quick would be unfair, so an unfinished round counts for nobody.
      const stopped = isMidRound(state)
        ? atTables(state, undefined, () => ({ status: 'void', result: null }))
        : state;
      return { ...stopped, ended: true, paused: false };
    }
  }
}

/** A tournament is this function folded over its log. It is pure. */
export function fold(
  state: TournamentState | undefined,
  event: TournamentEvent,
  where: Where,
): TournamentState {
  if (state) return withTablesBehind(foldEvent(state, event, where), event, where.position);
  if (event.type !== 'founded') throw new Error('The log does not begin with a tournament');
  const { settings = {} } = event;
  return fold(founded(where.code, event), { type: 'set', settings }, where);
}
