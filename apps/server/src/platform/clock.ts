import { uptime } from 'node:os';
import { every, systemClock, type Cancel, type Clock } from '@tableside/protocol';

const BEAT_MS = 500;
/** The server looks at the time twice a second. If it finds that it has not for this long, it was asleep. */
const ASLEEP_MS = 3000;

/** `now` and `after` count the time for which the server has been awake. Every wait and limit is measured by them. */
export interface ServerClock extends Clock {
  /** The time of day, in milliseconds since 1970. Anyone may set it, so it is only stored and shown. */
  date(): number;
  /** Calls the listener each time that the server wakes, until the returned function is called. */
  onWake(listener: () => void): Cancel;
}

/** A machine's own clocks. `now` never goes back, and counts the machine's sleep on some systems but not on Linux. */
export interface Machine extends Clock {
  date(): number;
  /** It counts sleep on every system. */
  uptimeMs(): number;
}

const thisMachine: Machine = {
  ...systemClock,
  now: () => performance.timeOrigin + performance.now(),
  date: Date.now,
  uptimeMs: () => uptime() * 1000,
};

/** Stands still while the machine sleeps or the process is stopped, so that time in which nobody could act counts against nobody. */
export class AwakeClock implements ServerClock {
  readonly stop: Cancel;
  readonly #machine: Machine;
  readonly #listeners = new Set<() => void>();
  #lookedAt: number;
  #sleptMs = 0;

  constructor(machine = thisMachine) {
    this.#machine = machine;
    this.#lookedAt = machine.now();
    let uncounted = machine.uptimeMs() - machine.now();
    const beat = (): void => {
      const before = uncounted;
      uncounted = machine.uptimeMs() - this.#look();
      if (uncounted - before > ASLEEP_MS) this.#wake();
    };
    this.stop = every(machine, () => BEAT_MS, beat);
  }

  /** In whole milliseconds. */
  now(): number {
    const looked = this.#look();
    return Math.floor(looked - this.#sleptMs);
  }

  date(): number {
    return this.#machine.date();
  }

  after(ms: number, run: () => void): Cancel {
    const due = this.now() + ms;
    const ring = (): void => {
      const left = due - this.now();
      if (left > 0) cancel = this.#machine.after(left, ring);
      else run();
    };
    let cancel = this.#machine.after(ms, ring);
    return () => cancel();
  }

  onWake(listener: () => void): Cancel {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #look(): number {
    const now = this.#machine.now();
    const gap = now - this.#lookedAt;
    this.#lookedAt = now;
    if (gap > ASLEEP_MS) {
      this.#sleptMs += gap;
      this.#wake();
    }
    return now;
  }

  /** Whoever asked the time may be in the middle of something, so the listeners hear a moment later. */
  #wake(): void {
    queueMicrotask(() => [...this.#listeners].forEach((listener) => listener()));
  }
}

/** Turns a stored date into a time on this clock. A date that is still to come was written before the time of day was set back, so it is no recent one either. */
export function momentsOn(clock: ServerClock): (date: number) => number {
  const [now, today] = [clock.now(), clock.date()];
  return (date) => now - Math.abs(today - date);
}
