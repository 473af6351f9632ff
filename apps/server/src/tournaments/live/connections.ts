import {
  diff,
  LIMITS,
  type Failure,
  type Problem,
  type TableWait,
  type Tournament,
  type TournamentRole,
  type TournamentUpdate,
} from '@tableside/protocol';
import { tournamentOf } from '../model/projection.ts';
import { refuse } from '../model/refusals.ts';
import { isKnown, type TournamentState } from '../model/state.ts';

/** One client's line to a tournament, whatever carries it. */
export interface TournamentConnection {
  readonly tokenHash: string | undefined;
  /** Who is being waited for changes with every move, so it is sent only to those who ask. */
  readonly wantsWaits: boolean;
  update(update: TournamentUpdate): void;
  dismiss(problem: Problem): void;
}

/** A tournament's connections on this server, and what each was last told. */
export class Connections {
  /** Null until its first update. */
  readonly #roles = new Map<TournamentConnection, TournamentRole | null>();
  #told: { tournament: Tournament; waits: TableWait[] } | undefined;

  get size(): number {
    return this.#roles.size;
  }

  /** Each entrant and the organiser have room of their own, which no crowd of visitors can take. */
  fault(state: TournamentState, tokenHash: string | undefined): Failure | undefined {
    const isCrowded = isKnown(state, tokenHash)
      ? [...this.#roles.keys()].filter((other) => other.tokenHash === tokenHash).length >=
        LIMITS.connectionsPerMember
      : this.size >= LIMITS.entrants + LIMITS.spectators;
    return isCrowded ? refuse('tournament-crowded') : undefined;
  }

  add(connection: TournamentConnection): void {
    this.#roles.set(connection, null);
  }

  remove(connection: TournamentConnection): void {
    this.#roles.delete(connection);
  }

  /** The ids of the entrants who are connected here. */
  entrantsIn({ entrants }: TournamentState): string[] {
    const shown = new Set([...this.#roles.keys()].map(({ tokenHash }) => tokenHash));
    return entrants.filter(({ tokenHash }) => shown.has(tokenHash)).map(({ id }) => id);
  }

  publish(state: TournamentState, connected: ReadonlySet<string>, waits: TableWait[]): void {
    const tournament = tournamentOf(state, connected);
    const patch = diff(this.#told?.tournament, tournament);
    const waitsChanged = diff(this.#told?.waits, waits) !== undefined;
    this.#told = { tournament, waits };
    const holders = new Map(state.entrants.map(({ tokenHash, id }) => [tokenHash, id]));
    const asking = new Set(state.requests.map(({ tokenHash }) => tokenHash));
    for (const [connection, before] of this.#roles) {
      const { tokenHash = '' } = connection;
      const role = { entrant: holders.get(tokenHash) ?? null, asking: asking.has(tokenHash) };
      this.#roles.set(connection, role);
      const update: TournamentUpdate = {
        tournament: before ? patch : tournament,
        role: diff(before, role) === undefined ? undefined : role,
        waits: connection.wantsWaits && (waitsChanged || !before) ? waits : undefined,
      };
      if (Object.values(update).some(Boolean)) connection.update(update);
    }
  }

  dismissAll({ error }: Failure): void {
    for (const connection of this.#roles.keys()) connection.dismiss(error);
    this.#roles.clear();
  }
}
