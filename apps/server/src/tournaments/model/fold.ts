import { askerFor, withoutRequest, withRequest } from '../../identity/requests.ts';
import type { EventOf, TournamentEvent } from './events.ts';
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
  { name, game, options, rounds, seating, tokenHash, salt }: EventOf<'founded'>,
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
  notice: null,
  salt,
  organisers: [tokenHash],
  pass: null,
  entrants: [],
  requests: [],
  requested: 0,
  tables: [],
  laying: false,
  ended: false,
});

export function withSettings(state: TournamentState, settings: EventOf<'set'>['settings']): TournamentState {
  const {
    rounds = state.rounds,
    seating = state.seating,
    paused = state.paused,
    turnSeconds = state.turnSeconds,
    approval = state.approval,
  } = settings;
  return { ...state, rounds, seating, paused, turnSeconds, approval };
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
    case 'announced':
      return { ...state, notice: event.text === null ? null : { id: position, text: event.text } };
    case 'pass-issued':
      return { ...state, pass: { hash: event.passHash, issuedAt: moment } };
    case 'pass-claimed':
      return { ...state, pass: null, organisers: [...state.organisers, event.tokenHash].slice(-DEVICES) };
    case 'handed-over':
      return { ...state, pass: null, organisers: [event.tokenHash] };
    case 'entered': {
      const { entrant: id, name, bot, tokenHash, waits } = event;
      return {
        ...state,
        entrants: [...state.entrants, { id, name, bot, tokenHash, status: waits ? 'waiting' : 'in' }],
      };
    }
    case 'admitted':
      return amend(state, event.entrant, { status: 'in' });
    case 'withdrawn':
      return amend(state, event.entrant, { status: 'withdrawn' });
    case 'renamed':
      return amend(state, event.entrant, { name: event.name });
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
      return { ...state, tables: [...state.tables, tables], laying: true };
    }
    case 'relocated':
      return atTables(state, event.room, () => ({ room: event.to }));
    case 'laid':
      return { ...state, laying: false };
    case 'reseated':
      return atTables(state, event.room, ({ players, replaced = [] }) => ({
        players: players.with(event.seat, event.entrant),
        replaced: replaced.concat(players[event.seat] ?? []),
      }));
    case 'handed-to-bots':
      return atTables(state, event.room, () => ({ status: 'finishing', counted: event.counted }));
    case 'decided':
      return atTables(state, event.room, () => ({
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
  if (state) return foldEvent(state, event, where);
  if (event.type !== 'founded') throw new Error('The log does not begin with a tournament');
  return founded(where.code, event);
}
