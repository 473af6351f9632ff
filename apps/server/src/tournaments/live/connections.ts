import {
  diff,
  LIMITS,
  type Failure,
  type OwnCall,
  type Patch,
  type Problem,
  type TableWait,
  type Tournament,
  type TournamentRole,
  type TournamentUpdate,
} from '@tableside/protocol';
import { tournamentOf, type Audience } from '../model/projection.ts';
import { refuse } from '../model/refusals.ts';
import { isKnown, isOrganiser, type TournamentState } from '../model/state.ts';

/** One client's line to a tournament, whatever carries it. */
export interface TournamentConnection {
  readonly tokenHash: string | undefined;
  /** An organiser who plays too shows both her tokens. */
  readonly organiserHash: string | undefined;
  /** Who is being waited for changes with every move, so it is sent only to those who ask. */
  readonly wantsWaits: boolean;
  readonly wantsCalls: boolean;
  /** The first has the whole tournament. */
  update(update: TournamentUpdate, isFirst: boolean): void;
  dismiss(problem: Problem): void;
}

/** What one connection was last told. */
interface Told {
  audience: Audience;
  role: TournamentRole;
  call: OwnCall;
}

const NO_CALL: OwnCall = { awaited: false, luck: null };

const ifChanged = <Value>(before: Value | undefined, now: Value): Value | undefined =>
  diff(before, now) === undefined ? undefined : now;

/** A tournament's connections on this server, and what each was last told. */
export class Connections {
  /** Null until its first update. */
  readonly #roles = new Map<TournamentConnection, Told | null>();
  #shown: (Record<Audience, Tournament> & { waits: TableWait[] }) | undefined;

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
  entrantsIn({ entrants }: TournamentState, connections = [...this.#roles.keys()]): string[] {
    const shown = new Set(connections.map(({ tokenHash }) => tokenHash));
    return entrants.filter(({ tokenHash }) => shown.has(tokenHash)).map(({ id }) => id);
  }

  /** Those of them who hear what their tables want. */
  calledIn(state: TournamentState): string[] {
    return this.entrantsIn(
      state,
      [...this.#roles.keys()].filter(({ wantsCalls }) => wantsCalls),
    );
  }

  publish(
    state: TournamentState,
    connected: ReadonlySet<string>,
    waits: TableWait[],
    calls: Map<string, OwnCall>,
  ): void {
    const last = this.#shown;
    const shown = {
      public: tournamentOf(state, connected),
      organiser: tournamentOf(state, connected, 'organiser'),
      waits,
    };
    const patches: Record<Audience, Patch> = {
      public: diff(last?.public, shown.public),
      organiser: diff(last?.organiser, shown.organiser),
    };
    // Someone who has just become the organiser, or stopped being her, goes from one view to the other.
    const patchFor = (was: Audience, is: Audience): Patch =>
      was === is ? patches[is] : diff(last?.[was], shown[is]);
    const newWaits = ifChanged(last?.waits, waits);
    this.#shown = shown;
    const holders = new Map(state.entrants.map(({ tokenHash, id }) => [tokenHash, id]));
    const asking = new Set(state.requests.map(({ tokenHash }) => tokenHash));
    for (const [connection, before] of this.#roles) {
      const { tokenHash = '', organiserHash = tokenHash } = connection;
      const audience = isOrganiser(state, organiserHash) ? 'organiser' : 'public';
      const role = { entrant: holders.get(tokenHash) ?? null, asking: asking.has(tokenHash) };
      const call = calls.get(role.entrant ?? '') ?? NO_CALL;
      this.#roles.set(connection, { audience, role, call });
      const update: TournamentUpdate = {
        tournament: before ? patchFor(before.audience, audience) : shown[audience],
        role: ifChanged(before?.role, role),
        waits: connection.wantsWaits ? (before ? newWaits : waits) : undefined,
        call: connection.wantsCalls ? ifChanged(before?.call, call) : undefined,
      };
      if (Object.values(update).some(Boolean)) connection.update(update, !before);
    }
  }

  dismissAll({ error }: Failure): void {
    for (const connection of this.#roles.keys()) connection.dismiss(error);
    this.#roles.clear();
  }
}
