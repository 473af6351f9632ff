import { isOpen, type Place } from '@tableside/protocol';
import { LRUCache } from 'lru-cache';
import { summaryOf } from '../rooms/model/projection.ts';
import type { RoomState } from '../rooms/model/state.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import type { StoredPlace } from '../store/people/places-table.ts';
import { tournamentOf } from '../tournaments/model/projection.ts';
import { isFinished, latestTables, type TournamentState } from '../tournaments/model/state.ts';
import type { TournamentRegistry } from '../tournaments/registry.ts';

/** How things stand for one holder. An entrant's turn is taken at their `table`. */
export type Standing = Pick<Place, 'role' | 'awaited' | 'asked'> & { table?: string };

/** As much of a room or a tournament as a list of places needs. */
export interface Glance {
  /** How many entries the log had. */
  length: number;
  summary: Place['summary'];
  /** By holder. */
  standings: Map<string | null, Standing>;
}

function atRoom(state: RoomState): Omit<Glance, 'length'> {
  const { awaited, ...summary } = summaryOf(state);
  const { members, seats, host, owner, requests, paused } = state.room;
  const standingOf = (id: string): Standing => ({
    role: id === owner ? 'host' : seats.includes(id) ? 'player' : 'spectator',
    awaited: !paused && awaited.includes(id),
    asked: (id === host || id === owner) && requests.length > 0,
  });
  return { summary, standings: new Map(members.map(({ id, tokenHash }) => [tokenHash, standingOf(id)])) };
}

function atTournament(state: TournamentState): Omit<Glance, 'length'> {
  const { name, game, status, paused } = tournamentOf(state, new Set());
  const { organisers, entrants, requests } = state;
  const asked =
    !isFinished(state) && (requests.length > 0 || entrants.some((each) => each.status === 'waiting'));
  const standings: Glance['standings'] = new Map(
    organisers.map((holder) => [holder, { role: 'organiser', awaited: false, asked }]),
  );
  for (const { id, tokenHash, status: its } of entrants)
    standings.set(tokenHash, {
      role: its === 'withdrawn' ? its : 'entrant',
      awaited: false,
      asked: false,
      table: latestTables(state).find((table) => isOpen(table) && table.players.includes(id))?.room,
    });
  return { summary: { name, game, status, paused, players: [] }, standings };
}

/** Home pages ask after all their rooms every few seconds, so a log is read again only when it has grown. */
export class Glances {
  readonly #rooms: RoomRegistry;
  readonly #tournaments: TournamentRegistry;
  readonly #taken = new LRUCache<string, Glance>({
    maxSize: 200_000,
    sizeCalculation: ({ standings }) => standings.size + 5,
  });

  constructor(rooms: RoomRegistry, tournaments: TournamentRegistry) {
    this.#rooms = rooms;
    this.#tournaments = tournaments;
  }

  /** Nothing if the log is damaged, or has to be loaded and `mayLoad` says no. */
  async at(
    { kind, code, length }: Pick<StoredPlace, 'kind' | 'code' | 'length'>,
    mayLoad: () => boolean,
  ): Promise<Glance | undefined> {
    const last = this.#taken.get(code);
    if (last?.length === length) return last;
    if (!(kind === 'room' ? this.#rooms : this.#tournaments).holds(code) && !mayLoad()) return undefined;
    const seen = await this.#take(kind, code).catch(() => undefined);
    const glance = seen && { ...seen, length };
    if (glance) this.#taken.set(code, glance);
    return glance;
  }

  async #take(kind: Place['kind'], code: string): Promise<Omit<Glance, 'length'> | undefined> {
    if (kind === 'room') {
      const state = await this.#rooms.stateOf(code);
      return state && atRoom(state);
    }
    const state = await this.#tournaments.stateOf(code);
    return state && atTournament(state);
  }
}
