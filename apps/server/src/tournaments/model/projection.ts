// A tournament as people may see it, and as each of its tables is told of it. Both are built field by field.
import type { Entrant, Tournament } from '@tableside/protocol';
import { requestIdOf } from '../../identity/requests.ts';
import type { Directive, TableOf } from '../../rooms/model/events.ts';
import {
  everSeatedAt,
  findEntrant,
  isFinished,
  knownAt,
  publicNameOf,
  type EntrantState,
  type TableState,
  type TournamentState,
} from './state.ts';

export type Audience = 'public' | 'organiser';

/** A round is shown once all its rooms are there. */
export function tournamentOf(
  state: TournamentState,
  connected: ReadonlySet<string>,
  audience: Audience = 'public',
): Tournament {
  const { code, name, game, options, rounds, seating, paused, turnSeconds, approval, notice } = state;
  const { chat, visitors, friendlyNames, previous, next } = state;
  const tables = state.laying ? state.tables.slice(0, -1) : state.tables;
  const unfinished = tables.length === 0 ? 'lobby' : 'playing';
  const entrantOf = (entrant: EntrantState): Entrant => ({
    id: entrant.id,
    name: audience === 'organiser' ? entrant.name : publicNameOf(entrant),
    bot: entrant.bot,
    status: entrant.status,
    connected: connected.has(entrant.id),
    ...(entrant.muted && { muted: true }),
    ...(entrant.regular !== undefined &&
      (audience === 'organiser' || !entrant.unapproved) && { regular: entrant.regular }),
  });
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
    chat,
    visitors,
    friendlyNames,
    previous,
    next,
    notice,
    entrants: state.entrants.map(entrantOf),
    requests: state.requests.map((request) => ({ id: requestIdOf(request), entrant: request.member })),
    tables: tables.map((round) =>
      round.map(({ room, players, status, result, latecomers }) => ({
        room,
        players,
        status,
        result,
        ...(latecomers && { latecomers }),
      })),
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

function conductAt(state: TournamentState, table: TableState): Directive['conduct'] {
  const { chat, visitors, organisers } = state;
  const seated = everSeatedAt(table);
  const entrants = knownAt(table)
    .flatMap((id) => findEntrant(state, id) ?? [])
    .map(({ id, name, muted = false, status }) => ({
      id,
      name,
      muted,
      out: status !== 'in',
      visits: !seated.includes(id),
    }));
  return { chat, visitors, entrants, organisers };
}

/** `version` is the length of the tournament's log. */
export function briefFor(state: TournamentState, table: TableState, version: number): TableOf {
  const status = table.status === 'finished' ? 'playing' : table.status;
  const round = state.tables.findLastIndex((tables) => tables.includes(table));
  return {
    code: state.code,
    name: state.name,
    round: round + 1,
    table: (state.tables[round] ?? []).indexOf(table) + 1,
    directive: {
      version,
      status,
      paused: state.paused && table.status === 'playing',
      turnSeconds: state.turnSeconds,
      players: table.players.map((id) => personOf(state, id)),
      ...(state.setsConduct && { conduct: conductAt(state, table) }),
    },
  };
}
