/** A move takes about four turns of the event loop, and so waits about four times this long. */
const TURN_MS = 1.5;
/** More work than this is caught up with at once, so that nothing piles up. */
const MOST_WAITING = 20_000;

/** Does jobs in order, a few in each turn of the event loop, so that a crowd's work does not hold up other rooms. */
export class Turns {
  readonly #waiting: (() => void)[] = [];

  get isIdle(): boolean {
    return this.#waiting.length === 0;
  }

  add(job: () => void): void {
    if (this.#waiting.push(job) === 1) setImmediate(() => this.#doSome());
  }

  #doSome(): void {
    const until = performance.now() + TURN_MS;
    let done = 0;
    // A job stays in the list while it runs, so one that it adds comes after the rest.
    for (const job of this.#waiting) {
      job();
      done += 1;
      if (performance.now() >= until && this.#waiting.length - done <= MOST_WAITING) break;
    }
    this.#waiting.splice(0, done);
    if (!this.isIdle) setImmediate(() => this.#doSome());
  }
}
