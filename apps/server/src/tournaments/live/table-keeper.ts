import {
  isOpen,
  ok,
  type Cancel,
  type Clock,
  type OwnCall,
  type Result,
  type TableWait,
} from '@tableside/protocol';
import pLimit from 'p-limit';
import type { Account } from '../../log/account.ts';
import { isGameFault } from '../../platform/problems.ts';
import type { LiveRoom } from '../../rooms/live/live-room.ts';
import type { TableOf } from '../../rooms/model/events.ts';
import type { TableReport } from '../../rooms/model/table.ts';
import type { RoomRegistry } from '../../rooms/registry.ts';
import { markFollowed, markLaid, record, relocate } from '../model/decide-tables.ts';
import type { Decision, Facts } from '../model/decision.ts';
import { briefFor } from '../model/projection.ts';
import { latestTables, type TableState, type TournamentState } from '../model/state.ts';

/** Seating many more at once would hold up other rooms. */
const AT_ONCE = 8;
/** A table that cannot be read or played is left alone for this long, or until the tournament changes. */
const BROKEN_MS = 30_000;

/** One visit brings this many tables up to a change of conduct, the latest first. A round has no more. */
const CATCH_UP = 64;

/** What a round of visits goes by. */
export interface Visit {
  state: TournamentState;
  /** The length of the tournament's log. */
  version: number;
  sponsor: Account;
  /** The entrants for whose random bytes a new table waits. */
  contributors: ReadonlySet<string>;
}

/** Something for the tournament to write in its log. */
export type Finding = (facts: Facts) => Decision;

function isSameTable({ state }: LiveRoom, { code, round, table }: TableOf): boolean {
  const its = state.room.tournament;
  return its?.code === code && its.round === round && its.table === table;
}

/**
 * Compares the latest round's rooms with what the tournament's log says of them, and mends the difference. It goes by
 * the two logs alone, so it does not matter where an earlier run was cut off, or how many servers run it.
 */
export class TableKeeper {
  readonly #rooms: RoomRegistry;
  readonly #reports = new Map<string, TableReport>();
  /** The void tables that are known to have stopped. */
  readonly #stopped = new Set<string>();
  readonly #broken = new Map<string, { version: number; until: number }>();
  /** The tables that are kept in memory and tell of their changes, each with the way to let it go. */
  readonly #held = new Map<string, Cancel>();
  readonly #clock: Clock;
  readonly #onChange: () => void;

  /** `onChange` hears when an unsettled table has changed since its last visit. */
  constructor(rooms: RoomRegistry, clock: Clock, onChange: () => void) {
    this.#clock = clock;
    this.#onChange = onChange;
    this.#rooms = rooms;
  }

  /** The tables that there may be something to do about. */
  unsettled(state: TournamentState): TableState[] {
    return latestTables(state).filter(
      (table) => isOpen(table) || (table.status === 'void' && !this.#stopped.has(table.room)),
    );
  }

  /** When a visit would next find something though no table has changed: one has become slow, or may have been mended. */
  dueAt(state: TournamentState): number {
    const times = this.unsettled(state).map(({ room }) => {
      const report = this.reportOf(room);
      if (!report) return this.#broken.get(room)?.until ?? Infinity;
      return report.wait.slow ? Infinity : report.slowAt;
    });
    return Math.min(...times);
  }

  /** Lets go of every table but these. */
  holdOnly(tables: TableState[]): void {
    const kept = new Set(tables.map(({ room }) => room));
    for (const [room, stop] of this.#held) if (!kept.has(room) && this.#held.delete(room)) stop();
  }

  /** What a room said when it was last visited. */
  reportOf(room: string): TableReport | undefined {
    return this.#reports.get(room);
  }

  /** The entrants who had their tables open at the last visit. */
  atTables(state: TournamentState): string[] {
    return this.unsettled(state).flatMap(({ room }) => this.reportOf(room)?.present ?? []);
  }

  waits(state: TournamentState): TableWait[] {
    return latestTables(state).flatMap((table) =>
      isOpen(table) ? (this.reportOf(table.room)?.wait ?? []) : [],
    );
  }

  /** By entrant, for those whose tables want something of them. */
  calls(state: TournamentState): Map<string, OwnCall> {
    const calls = new Map<string, OwnCall>();
    for (const { room } of latestTables(state).filter(isOpen)) {
      const { wait, luck } = this.reportOf(room) ?? {};
      for (const id of wait?.awaited ?? []) calls.set(id, { awaited: true, luck: null });
      if (!luck) continue;
      for (const id of luck.wanted)
        calls.set(id, { awaited: false, luck: { room, commitment: luck.commitment } });
    }
    return calls;
  }

  /** One table's failure keeps nothing from the others, and is given last. */
  async visitAll(visit: Visit): Promise<Result<Finding>[]> {
    const { state } = visit;
    const tables = this.unsettled(state);
    this.holdOnly(tables);
    await this.#rooms.refresh(tables.map(({ room }) => room));
    const visits = await pLimit(AT_ONCE).map(tables, (table) => this.#visit(visit, table));
    const findings = visits
      .filter((found) => found !== undefined)
      .sort((a, b) => Number(b.ok) - Number(a.ok));
    const isLaid =
      state.laying && findings.length === 0 && !tables.some(({ room }) => this.reportOf(room)?.luck);
    return isLaid ? [ok((facts) => markLaid(facts, state.tables.length))] : findings;
  }

  /** Tells tables of a change of conduct, though their matches may be long over. One that is gone or broken needs no telling. */
  async catchUp({ state, version, contributors }: Visit): Promise<Finding | undefined> {
    const tables = state.tables
      .flat()
      .filter(({ room }) => room in state.behind)
      .slice(-CATCH_UP);
    await this.#rooms.refresh(tables.map(({ room }) => room));
    const told = await pLimit(AT_ONCE).map(tables, async (table) => {
      const brief = briefFor(state, table, version);
      const found = await this.#rooms.find(table.room);
      const isOwn = found.ok && isSameTable(found.value, brief);
      const outcome = isOwn ? await found.value.follow(brief.directive, contributors) : found;
      return !outcome.ok && outcome.error.code === 'unavailable' ? [] : [table.room];
    });
    const rooms = told.flat();
    return rooms.length > 0 ? (facts) => markFollowed(facts, rooms, version) : undefined;
  }

  async #visit(
    { state, version, sponsor, contributors }: Visit,
    table: TableState,
  ): Promise<Result<Finding> | undefined> {
    const { room, status } = table;
    const broken = this.#broken.get(room);
    if (broken?.version === version && this.#clock.now() < broken.until) return undefined;
    const brief = briefFor(state, table, version);
    const mayLay = state.laying && status !== 'void';
    const found =
      mayLay && !this.#rooms.peek(room)
        ? await this.#rooms.lay(room, state.game, state.options, brief)
        : await this.#rooms.find(room);
    const isOwn = found.ok && isSameTable(found.value, brief);
    if (isOwn) found.value.sponsor = sponsor;
    if (isOwn) this.#held.set(room, found.value.reportTo(this.#onChange));
    const report = isOwn ? await found.value.follow(brief.directive, contributors) : undefined;
    for (const outcome of [found, report])
      if (outcome?.ok === false && outcome.error.code === 'unavailable') return outcome;
    if (mayLay && !isOwn) return ok((facts) => relocate(facts, room));
    if (status === 'void' || !report?.ok) this.#reports.delete(room);
    if (status === 'void') return void this.#stopped.add(room);
    if (report?.ok) {
      this.#reports.set(room, report.value);
      const { result } = report.value;
      return result === undefined || mayLay ? undefined : ok((facts) => record(facts, room, result));
    }
    // A room that cannot be read or played may yet be mended, unless the organiser has given up on it.
    // One whose game throws as it is set up never will be, since its luck is fixed.
    const isBroken = report ? !isGameFault(report) : !found.ok && found.error.code === 'internal';
    if (!isBroken || status !== 'playing') return ok((facts) => record(facts, room, null));
    return void this.#broken.set(room, { version, until: this.#clock.now() + BROKEN_MS });
  }
}
