import { every, type Cancel } from '@tableside/protocol';
import type { Logger } from 'pino';
import type { ServerClock } from '../platform/clock.ts';
import type { Roll } from '../store/store.ts';

const BEAT_MS = 1000;
/** A server is dead once its count has stood still for this many beats of this one's. */
const DEAD_BEATS = 6;
/** After any trouble, the servers get this long to come back and say who is with them. */
const SETTLE_MS = 3000;

export interface Membership {
  /** This server's. */
  id: string;
  roll: Roll;
  clock: ServerClock;
  logger: Logger;
}

/** Which other servers are alive. PostgreSQL decides that, since one that cannot be heard may still be taking moves. */
export class Roster {
  readonly #membership: Membership;
  readonly #hears: (server: string) => boolean;
  readonly #chores: Cancel[];
  #others = new Map<string, { beats: number; stillFor: number; unheardFor: number }>();
  #answeredAt = -Infinity;
  #doubtedAt: number;

  constructor(membership: Membership, hears: (server: string) => boolean) {
    const { clock } = membership;
    this.#membership = membership;
    this.#hears = hears;
    this.#doubtedAt = clock.now();
    this.#chores = [
      every(
        clock,
        () => BEAT_MS,
        () => this.#beat(),
      ),
      clock.onWake(() => this.doubt()),
    ];
  }

  /** Whether messages are going out, and coming in from every server that is alive. */
  get hearsAll(): boolean {
    return [this.#membership.id, ...this.#others.keys()].every((server) => this.#hears(server));
  }

  /** Whether that has been so for long enough to have heard who is connected to them. */
  get isSettled(): boolean {
    const now = this.#membership.clock.now();
    return now - this.#doubtedAt >= SETTLE_MS && now - this.#answeredAt < SETTLE_MS && this.hearsAll;
  }

  /** Whether a server is alive, but cannot be heard. */
  isCutOff(server: string): boolean {
    return this.#others.has(server) && !this.#hears(server);
  }

  /** Messages may have been missed. */
  doubt(): void {
    this.#doubtedAt = this.#membership.clock.now();
  }

  async close(): Promise<void> {
    for (const stop of this.#chores) stop();
    await this.#strikeOff(this.#membership.id);
  }

  async #beat(): Promise<void> {
    const { id, roll, clock } = this.#membership;
    const counts = await roll.beat(id).catch(() => undefined);
    if (counts) this.#note(counts);
    if (!counts || !this.hearsAll || clock.now() - this.#answeredAt >= SETTLE_MS) this.doubt();
    if (counts) this.#answeredAt = clock.now();
  }

  #note(counts: Map<string, number>): void {
    const before = this.#others;
    this.#others = new Map();
    for (const [server, beats] of counts) {
      const last = before.get(server);
      const stillFor = last?.beats === beats ? last.stillFor + 1 : 0;
      const unheardFor = last && !this.#hears(server) ? last.unheardFor + 1 : 0;
      if (stillFor >= DEAD_BEATS && !this.#hears(server)) void this.#strikeOff(server);
      else this.#others.set(server, { beats, stillFor, unheardFor });
      if (unheardFor === 0 && last && last.unheardFor >= 2 * DEAD_BEATS)
        this.#membership.logger.info('The other server can be heard again');
      if (unheardFor === 2 * DEAD_BEATS && this.#hears(this.#membership.id))
        this.#membership.logger.warn(
          'Another server uses this database and cannot be heard, so nobody can lose a seat for being away. Every server needs to reach the same REDIS_URL.',
        );
    }
  }

  /** If that fails, the server is found to be dead again later. */
  async #strikeOff(server: string): Promise<void> {
    await this.#membership.roll.strikeOff(server).catch(() => undefined);
  }
}
