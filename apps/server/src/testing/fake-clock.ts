import type { Cancel } from '@tableside/protocol';
import type { Machine, ServerClock } from '../platform/clock.ts';

const settle = (): Promise<void> => new Promise((resolve) => setImmediate(() => setImmediate(resolve)));

/** It stands in for a server's clock, which then never sleeps, or for the machine under an `AwakeClock`. */
export class FakeClock implements ServerClock, Machine {
  /** How far the time of day has been set forward. */
  steppedMs = 0;
  /** Sleep that `now` does not count, as on Linux. */
  suspendedMs = 0;
  #now: number;
  readonly #timers = new Set<{ at: number; run(): void }>();

  constructor(now = Date.UTC(2026, 0, 1)) {
    this.#now = now;
  }

  get timers(): number {
    return this.#timers.size;
  }

  now(): number {
    return this.#now;
  }

  date(): number {
    return this.uptimeMs() + this.steppedMs;
  }

  uptimeMs(): number {
    return this.#now + this.suspendedMs;
  }

  sleptSince(): number {
    return 0;
  }

  onWake(): Cancel {
    return () => undefined;
  }

  after(ms: number, run: () => void): Cancel {
    const timer = { at: this.#now + ms, run };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Runs each timer at its time, letting what it set off finish before the next. */
  async advance(ms: number): Promise<void> {
    const end = this.#now + ms;
    for (;;) {
      await settle();
      let next: { at: number; run(): void } | undefined;
      for (const timer of this.#timers) if (timer.at <= end && (!next || timer.at < next.at)) next = timer;
      if (!next) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.at);
      next.run();
    }
    this.#now = end;
  }

  /** As when a stopped process goes on: time has passed, and each overdue timer runs once. */
  async jump(ms: number): Promise<void> {
    this.#now += ms;
    await this.advance(0);
  }
}
