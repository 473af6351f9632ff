// Rounds, and what happens at their tables.
import { isOpen, ok, type Result, type TableResult } from '@tableside/protocol';
import { findGame } from '@tableside/rules';
import { optionsStillKnown } from '../../rooms/model/catalogue.ts';
import type { Decision, Facts } from './decision.ts';
import { refuse } from './refusals.ts';
import { seatRound } from './seating.ts';
import {
  everSeatedAt,
  findEntrant,
  isMidRound,
  latestTables,
  type EntrantState,
  type TableState,
  type TournamentState,
} from './state.ts';

export function startRound({ state, catalogue, random, newCode }: Facts, round: number): Decision {
  const begun = state.tables.length;
  if (round <= begun) return ok(null);
  if (state.ended) return refuse('tournament-over');
  if (isMidRound(state)) return refuse('round-unfinished', { round: begun });
  if (round > state.rounds) return refuse('no-more-rounds', { rounds: state.rounds });
  if (round > begun + 1) return refuse('round-skipped', { round: begun + 1 });
  const game = findGame(catalogue, state.game);
  if (!game || !optionsStillKnown(game, state.options).ok) return refuse('game-withdrawn');
  const seated = seatRound(state, game.seats, random);
  if (seated.length === 0) return refuse(state.entrants.length === 0 ? 'no-entrants' : 'nobody-in');
  return ok({ type: 'seated', tables: seated.map((players) => ({ room: newCode(), players })) });
}

function openTable(state: TournamentState, room: string): Result<TableState> {
  const table = latestTables(state).find((each) => each.room === room);
  if (!table) return refuse('no-such-table');
  return isOpen(table) ? ok(table) : refuse('table-over');
}

/** Gives a latecomer a seat that a bot is playing. Nobody changes tables in a round, since they would take secrets along. */
export function reseat({ state }: Facts, { id, name, status }: EntrantState, room: string): Decision {
  const table = openTable(state, room);
  if (!table.ok) return table;
  if (status !== 'in') return refuse('not-admitted', { name });
  if (table.value.players.includes(id)) return ok(null);
  if (latestTables(state).flatMap(everSeatedAt).includes(id)) return refuse('has-table', { name });
  if (table.value.status === 'finishing') return refuse('table-over');
  const { players } = table.value;
  const seat = players.includes(null)
    ? players.indexOf(null)
    : players.findIndex((player) => findEntrant(state, player)?.status !== 'in');
  return seat < 0 ? refuse('no-bot-seat') : ok({ type: 'reseated', room, seat, entrant: id });
}

export function handToBots({ state, countedAt }: Facts, room: string): Decision {
  const table = openTable(state, room);
  if (!table.ok) return table;
  return ok(
    table.value.status === 'finishing' ? null : { type: 'handed-to-bots', room, counted: countedAt(room) },
  );
}

/** Only an open table takes a result, so none is counted twice. */
export function record({ state }: Facts, room: string, result: TableResult | null): Decision {
  const table = openTable(state, room);
  if (!table.ok) return ok(null);
  const { players, counted: whenHanded } = table.value;
  const counted = (whenHanded ?? result?.counted ?? []).filter((id) => players.includes(id));
  const unpauses = state.paused && latestTables(state).filter(isOpen).length === 1;
  return ok({
    type: 'decided',
    room,
    result: result && { ...result, counted },
    ...(unpauses && { unpauses }),
  });
}

/** Something else had the code that was chosen for a table. */
export const relocate = ({ state, newCode }: Facts, room: string): Decision =>
  ok(state.laying && openTable(state, room).ok ? { type: 'relocated', room, to: newCode() } : null);

export const markLaid = ({ state }: Facts, round: number): Decision =>
  ok(state.laying && state.tables.length === round ? { type: 'laid' } : null);

export const markFollowed = ({ state }: Facts, rooms: string[], version: number): Decision =>
  ok(
    rooms.some((room) => (state.behind[room] ?? version) < version)
      ? { type: 'followed', rooms, version }
      : null,
  );
