// A tournament as anyone may see it, and as each of its tables is told of it. Both are built field by field.
import type { Tournament } from '@tableside/protocol';
import { requestIdOf } from '../../identity/requests.ts';
import type { Directive, TableOf } from '../../rooms/model/events.ts';
import { findEntrant, isFinished, latestTables, type TableState, type TournamentState } from './state.ts';

/** A round is shown once all its rooms are there. */
export function tournamentOf(state: TournamentState, connected: ReadonlySet<string>): Tournament {
  const { code, name, game, options, rounds, seating, paused, turnSeconds, approval, notice } = state;
  const tables = state.laying ? state.tables.slice(0, -1) : state.tables;
  const unfinished = tables.length === 0 ? 'lobby' : 'playing';
  return {
    code,
    name,
    game,
    options,
    status: isFinished(state) ? 'finished' : unfinished,
    ended: state.ended,
    rounds,
    seating,
    paused,
    turnSeconds,
    approval,
    notice,
    entrants: state.entrants.map(({ id, name, bot, status }) => ({
      id,
      name,
      bot,
      status,
      connected: connected.has(id),
    })),
    requests: state.requests.map((request) => ({ id: requestIdOf(request), entrant: request.member })),
    tables: tables.map((round) =>
      round.map(({ room, players, status, result }) => ({ room, players, status, result })),
    ),
  };
}

function personOf(state: TournamentState, id: string | null): Directive['players'][number] {
  const entrant = findEntrant(state, id);
  if (entrant?.status !== 'in') return null;
  return {
    id: entrant.id,
    name: entrant.name,
    tokenHash: entrant.tokenHash,
    ...(entrant.bot && { program: true }),
  };
}

/** `version` is the length of the tournament's log. */
export function briefFor(state: TournamentState, table: TableState, version: number): TableOf {
  const status = table.status === 'finished' ? 'playing' : table.status;
  return {
    code: state.code,
    name: state.name,
    round: state.tables.length,
    table: latestTables(state).indexOf(table) + 1,
    directive: {
      version,
      status,
      paused: state.paused && status === 'playing',
      turnSeconds: state.turnSeconds,
      players: table.players.map((id) => personOf(state, id)),
    },
  };
}
