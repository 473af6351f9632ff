import { setTimeout as sleep } from 'node:timers/promises';
import type { Cancel } from '@tableside/protocol';
import type { ServerClock } from '../platform/clock.ts';

const STRIDE_MS = 500;
/** The real time between strides, in which a heartbeat or a query can be answered. */
const BREATH_MS = 10;

interface Timer {
  due: number;
  run(): void;
  real?: NodeJS.Timeout;
}

/** Real time, until a test skips ahead. It suits a server that talks to a browser or a database, which a stopped clock does not. */
export class SkippingClock implements ServerClock {
  /** The calendar is this many days behind, so that a test can have things happen on earlier evenings. */
  daysAgo = 0;
  #skipped = 0;
  readonly #timers = new Set<Timer>();

  now(): number {
    return Date.now() + this.#skipped;
  }

  date(): number {
    return this.now() - this.daysAgo * 24 * 3_600_000;
  }

  uptimeMs(): number {
    return this.now();
  }

  sleptSince(): number {
    return 0;
  }

  onWake(): Cancel {
    return () => undefined;
  }

  after(ms: number, run: () => void): Cancel {
    const timer: Timer = { due: this.now() + ms, run };
    this.#timers.add(timer);
    this.#arm(timer);
    return () => {
      this.#timers.delete(timer);
      clearTimeout(timer.real);
    };
  }

  /** Lets this much time pass in about a fiftieth of it. */
  async skip(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= STRIDE_MS) {
      this.#skipped += Math.min(left, STRIDE_MS);
      for (const timer of this.#timers) this.#arm(timer);
      await sleep(BREATH_MS);
    }
  }

  #arm(timer: Timer): void {
    clearTimeout(timer.real);
    timer.real = setTimeout(
      () => this.#timers.delete(timer) && timer.run(),
      Math.max(0, timer.due - this.now()),
    );
  }
}
