import type { Clock } from '@tableside/protocol';
import type { Connection } from './connection.ts';

const TICK_MS = 25;
/** A snapshot lists every guest. This many of them, over all the snapshots of a tick, come to about 200 kB. */
const GUESTS_PER_TICK = 2500;

/** The spectators of a crowded room who are owed a snapshot. They are served a few at a time, in order. */
export class SnapshotQueue {
  readonly waiting = new Set<Connection>();
  readonly #clock: Clock;
  readonly #serve: (connection: Connection) => number;
  #isDue = false;

  /** `serve` answers with the number of guests that it sent, or with 0 if that connection must wait longer. */
  constructor(clock: Clock, serve: (connection: Connection) => number) {
    this.#clock = clock;
    this.#serve = serve;
  }

  add(connection: Connection): void {
    this.waiting.add(connection);
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isDue || this.waiting.size === 0) return;
    this.#isDue = true;
    this.#clock.after(TICK_MS, () => this.#tick());
  }

  #tick(): void {
    let sent = 0;
    for (const connection of this.waiting) {
      sent += this.#serve(connection);
      if (sent >= GUESTS_PER_TICK) break;
    }
    this.#isDue = false;
    this.#schedule();
  }
}
