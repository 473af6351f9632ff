import {
  patched,
  tableOf,
  type Clock,
  type OwnCall,
  type Problem,
  type TableWait,
  type Tournament,
  type TournamentEvents,
  type TournamentRole,
  type TournamentUpdate,
} from '@tableside/protocol';
import type { Socket } from 'socket.io-client';
import { socketDial, type Dial } from './link.ts';
import { failure } from './problems.ts';
import { Reconnector, steadyClock, type LinkState } from './reconnector.ts';
import { RoomClient, type ConnectionStatus } from './room-client.ts';
import { randomHex } from './secret.ts';
import { socketsTo } from './sockets.ts';
import { TournamentApi } from './tournament-api.ts';
import { unpacking } from './unpacking.ts';

export interface TournamentAddress {
  /** The server's base URL, with its path prefix if it has one. */
  url: string;
  code: string;
  /** An entrant's. Without one, the client only watches. */
  token?: string;
  /** The organiser's. With it, the client is told the names of those who are waiting to be let in. */
  organiser?: string;
  /** Whether to be told whom each table is waiting for. */
  waits?: boolean;
}

/** A live copy of a tournament. It reconnects by itself. */
export class TournamentClient<View = unknown, Move = unknown> {
  tournament: Tournament | undefined;
  role: TournamentRole = { entrant: null, asking: false };
  waits: TableWait[] = [];
  /** It is the entrant's turn at their table. */
  awaited = false;
  /** By table: the hash that the server was bound to before the match, and the bytes that it then took from this client. */
  readonly luck = new Map<string, { commitment: string; bytes?: string }>();
  status: ConnectionStatus = 'connecting';
  /** Why the client is offline or closed. */
  problem: Problem | undefined;

  readonly #address: TournamentAddress;
  readonly #reconnector: Reconnector<{ close(): void }>;
  readonly #listeners = new Set<() => void>();

  constructor(address: TournamentAddress, clock: Clock = steadyClock) {
    const { url, code, token, organiser, waits } = address;
    this.#address = address;
    const open = socketsTo(url, '/tournament', code, { token, organiser, waits, calls: true, gzip: true });
    const dial = ({ up, down }: LinkState): { close(): void } => {
      const socket: Socket<TournamentEvents> = open(down);
      socket.on(
        'update',
        unpacking(
          (update) => up() && this.#update(update),
          () => down(),
        ),
      );
      return { close: () => void socket.off().disconnect() };
    };
    this.#reconnector = new Reconnector(dial, clock, {
      lost: (problem) => this.#become('offline', problem),
      refused: (problem) => this.#become('closed', problem),
    });
  }

  /** Calls the listener after every change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The tournament, once it passes the test. Rejects once the client is closed, unless it saw the tournament to its end. */
  async until(test: (tournament: Tournament) => unknown = () => true): Promise<Tournament> {
    for (;;) {
      const { tournament, status, problem } = this;
      const isCurrent = status !== 'closed' || tournament?.status === 'finished';
      if (tournament && isCurrent && test(tournament)) return tournament;
      if (status === 'closed') throw new Error(problem?.message);
      await new Promise<void>((changed) => {
        const stop = this.subscribe(() => (stop(), changed()));
      });
    }
  }

  /** The entrant's table in each round, as it begins. Each is closed when the loop goes on, and at the end so is this. */
  async *tables(): AsyncGenerator<RoomClient<View, Move>> {
    let last: string | undefined;
    const nextIn = (tournament: Tournament): string | undefined => {
      const table = tableOf(tournament, this.role.entrant);
      // Someone who is withdrawn and let in again goes back to the same table.
      if (!table) last = undefined;
      return table?.status === 'playing' && table.room !== last ? table.room : undefined;
    };
    // It runs while the caller is busy at a table too.
    this.subscribe(() => this.tournament && nextIn(this.tournament));
    let client: RoomClient<View, Move> | undefined;
    try {
      for (;;) {
        const tournament = await this.until(
          (now) => nextIn(now) ?? (now.status === 'finished' || !this.role.entrant),
        );
        if (!this.role.entrant) throw new Error('That token belongs to no entrant of this tournament.');
        const room = (last = nextIn(tournament));
        if (!room) return;
        yield (client = new RoomClient(this.#dialTable(room)));
        if (client.status === 'online') last = room;
        client.close();
      }
    } finally {
      client?.close();
      this.close();
    }
  }

  close(): void {
    this.#reconnector.close();
    if (this.status !== 'closed') this.#become('closed', failure('client-closed').error);
  }

  /** A table turns away an entrant who is withdrawn. While the tournament says that they are in again, they keep knocking. */
  #dialTable(code: string): Dial {
    const { url, token } = this.#address;
    const dial = socketDial({ url, code, token });
    const isSeated = (): boolean => {
      const table = this.tournament && tableOf(this.tournament, this.role.entrant);
      return this.status !== 'closed' && table?.room === code && table.status === 'playing';
    };
    return (events) =>
      dial({
        ...events,
        down: (problem) => events.down(problem?.code === 'unauthorized' && isSeated() ? undefined : problem),
      });
  }

  #update({ tournament, role = this.role, waits = this.waits, call }: TournamentUpdate): void {
    const { awaited } = call ?? this;
    Object.assign(this, { tournament: patched(this.tournament, tournament), role, waits, awaited });
    if (call?.luck) void this.#contribute(call.luck);
    this.#become('online');
  }

  /** The entrant adds random bytes to their table's seed, once the server has committed to its own. */
  async #contribute({ room, commitment }: NonNullable<OwnCall['luck']>): Promise<void> {
    if (this.luck.has(room)) return;
    const { url, code, token = '' } = this.#address;
    const bytes = randomHex(16);
    this.luck.set(room, { commitment });
    if (!(await new TournamentApi(url).contribute(code, token, { commitment, bytes })).ok) return;
    this.luck.set(room, { commitment, bytes });
    this.#become(this.status, this.problem);
  }

  #become(status: ConnectionStatus, problem?: Problem): void {
    this.status = status;
    this.problem = problem;
    for (const listener of [...this.#listeners]) listener();
  }
}
