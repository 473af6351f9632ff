import { setImmediate as nextPass } from 'node:timers/promises';

/** What one pass of the event loop takes on. A move needs about four passes, and so waits for four of these. */
const PER_PASS = { ms: 1.5, jobs: 32 };
/** More work than this is caught up with at once, so that nothing piles up. */
const MOST_WAITING = 20_000;

const busy = new Set<Trickle>();

/** Resolves once no job is waiting anywhere. */
export async function allTrickled(): Promise<void> {
  while (busy.size > 0) await nextPass();
}

/** Does jobs in order, a few in each pass of the event loop, so that a crowd's work does not hold up other rooms. */
export class Trickle {
  readonly #waiting: (() => void)[] = [];

  get isIdle(): boolean {
    return this.#waiting.length === 0;
  }

  /** The job must not throw. */
  add(job: () => void): void {
    if (this.#waiting.push(job) > 1) return;
    busy.add(this);
    setImmediate(() => this.#doSome());
  }

  #doSome(): void {
    const until = performance.now() + PER_PASS.ms;
    let done = 0;
    // A job stays in the list while it runs, so one that it adds comes after the rest.
    for (const job of this.#waiting) {
      job();
      done += 1;
      const isEnough = done >= PER_PASS.jobs || performance.now() >= until;
      if (isEnough && this.#waiting.length - done <= MOST_WAITING) break;
    }
    this.#waiting.splice(0, done);
    if (this.isIdle) busy.delete(this);
    else setImmediate(() => this.#doSome());
  }
}
