import { isPassing, systemClock, type Cancel, type Clock, type Problem } from '@tableside/protocol';

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2000;
const PATIENCE_MS = 8000;

/** Not the wall clock, which a person can set. */
export const steadyClock: Clock = { ...systemClock, now: () => performance.now() };

/** What one link tells of itself. */
export interface LinkState {
  /** It has been let in. Answers false if it has been given up meanwhile. */
  up(): boolean;
  /** Whether it has been let in, and has not ended since. */
  isUp(): boolean;
  /** It failed or ended, with the server's reason if it gave one. */
  down(problem?: Problem): void;
}

interface ReconnectorEvents {
  /** The link is gone, and another is on its way. */
  lost(problem?: Problem): void;
  /** The server will not have this client back. */
  refused(problem: Problem): void;
}

/** Keeps one link open, to a room or a tournament. When it ends or falls silent, another is dialled after a growing wait. */
export class Reconnector<AnyLink extends { close(): void }> {
  readonly #dial: (state: LinkState) => AnyLink;
  readonly #clock: Clock;
  readonly #events: ReconnectorEvents;
  #link: AnyLink | undefined;
  #ready = false;
  #failures = 0;
  #timers = new Set<Cancel>();

  constructor(dial: (state: LinkState) => AnyLink, clock: Clock, events: ReconnectorEvents) {
    this.#dial = dial;
    this.#clock = clock;
    this.#events = events;
    this.#open();
  }

  /** The link, once it has been let in. */
  get link(): AnyLink | undefined {
    return this.#ready ? this.#link : undefined;
  }

  /** Asks something over the link, if there is one. With no answer in time, the link is taken for dead. */
  ask<T>(question: (link: AnyLink, reply: (answer: T) => void) => void, hear: (answer: T) => void): void {
    const { link } = this;
    if (!link) return;
    const cancel = this.after(PATIENCE_MS, () => this.#drop());
    let answered = false;
    question(link, (answer) => {
      if (answered || link !== this.#link) return;
      answered = true;
      cancel();
      hear(answer);
    });
  }

  /** A timer that ends with the current link. */
  after(ms: number, run: () => void): Cancel {
    const stop = this.#clock.after(ms, () => {
      this.#timers.delete(stop);
      run();
    });
    this.#timers.add(stop);
    return () => {
      this.#timers.delete(stop);
      stop();
    };
  }

  close(): void {
    for (const stop of this.#timers) stop();
    this.#timers.clear();
    const link = this.#link;
    this.#link = undefined;
    this.#ready = false;
    link?.close();
  }

  #open(): void {
    const connected = this.after(PATIENCE_MS * 2, () => this.#drop());
    const link: AnyLink = this.#dial({
      up: () => {
        if (link !== this.#link) return false;
        connected();
        this.#ready = true;
        this.#failures = 0;
        return true;
      },
      isUp: () => link === this.#link && this.#ready,
      down: (problem) => {
        if (link === this.#link) this.#drop(problem);
      },
    });
    this.#link = link;
  }

  #drop(problem?: Problem): void {
    this.close();
    if (problem && !isPassing(problem)) return this.#events.refused(problem);
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Spread out, so that a restarted server is not met by every client at once.
    this.after(wait * (0.5 + this.#spread()), () => this.#open());
    this.#events.lost(problem);
  }

  /** From 0 to 0.5. Taken from the clock, so that a simulated run repeats exactly. */
  #spread(): number {
    return (this.#clock.now() % 97) / 194;
  }
}
