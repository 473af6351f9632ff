import type { Cancel } from '@tableside/protocol';
import type { Machine } from '../../platform/clock.ts';
import type { FakeClock } from '../fake-clock.ts';

/** A machine that can be put to sleep while the world's clock goes on. All that was due meanwhile happens as it wakes. */
export class SleepyMachine implements Machine {
  /** When its latest sleep ended, or will. */
  wakesAt = -Infinity;
  readonly #world: FakeClock;
  readonly #overdue: (() => void)[] = [];
  #isAsleep = false;

  constructor(world: FakeClock) {
    this.#world = world;
  }

  now = (): number => this.#world.now();
  date = (): number => this.#world.date();
  uptimeMs = (): number => this.#world.uptimeMs();

  after(ms: number, run: () => void): Cancel {
    let cancelled = false;
    const cancel = this.#world.after(ms, () => this.whenAwake(() => cancelled || run()));
    return () => {
      cancelled = true;
      cancel();
    };
  }

  whenAwake(run: () => unknown): void {
    if (this.#isAsleep) this.#overdue.push(run);
    else run();
  }

  sleep(ms: number): void {
    this.#isAsleep = true;
    this.wakesAt = this.#world.now() + ms;
    this.#world.after(ms, () => {
      this.#isAsleep = false;
      for (const run of this.#overdue.splice(0)) this.#world.after(0, run);
    });
  }
}
