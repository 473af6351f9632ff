import { uptime } from 'node:os';
import { every, systemClock, type Cancel, type Clock } from '@tableside/protocol';

const BEAT_MS = 500;
/** The server looks at the time twice a second. If it finds that it has not for this long, it was asleep. */
const ASLEEP_MS = 3000;
const SLEEPS_KEPT = 100;

/** `now` and `after` count the time for which the server has been awake. Every wait and limit is measured by them. */
export interface ServerClock extends Clock {
  /** The time of day, in milliseconds since 1970. Anyone may set it, so it is only stored and shown. */
  date(): number;
  /** It counts sleep too, and nobody can set it. */
  uptimeMs(): number;
  /** How long the server has slept since a time on this clock. */
  sleptSince(moment: number): number;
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
  /** How far the machine's uptime was ahead of its `now`, when that was last looked at. */
  #uncountedMs: number;
  #sleeps: { at: number; ms: number }[] = [];

  constructor(machine = thisMachine) {
    this.#machine = machine;
    this.#lookedAt = machine.now();
    this.#uncountedMs = machine.uptimeMs() - machine.now();
    this.stop = every(
      machine,
      () => BEAT_MS,
      () => this.#lookAtUptime(),
    );
  }

  /** In whole milliseconds. */
  now(): number {
    const looked = this.#look();
    return Math.floor(looked - this.#sleptMs);
  }

  date(): number {
    return this.#machine.date();
  }

  uptimeMs(): number {
    return this.#machine.uptimeMs();
  }

  sleptSince(moment: number): number {
    this.#lookAtUptime();
    return this.#sleeps.reduce((slept, { at, ms }) => slept + (at >= moment ? ms : 0), 0);
  }

  after(ms: number, run: () => void): Cancel {
    const due = this.now() + ms;
    const ring = (): void => {
      // A long wait is somebody's time, and must not end before a sleep has been noticed.
      if (ms > ASLEEP_MS) this.#lookAtUptime();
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
      this.#wake(gap);
    }
    return now;
  }

  #lookAtUptime(): void {
    const before = this.#uncountedMs;
    this.#uncountedMs = this.#machine.uptimeMs() - this.#look();
    if (this.#uncountedMs - before > ASLEEP_MS) this.#wake(this.#uncountedMs - before);
  }

  /** Whoever asked the time may be in the middle of something, so the listeners hear a moment later. */
  #wake(ms: number): void {
    this.#sleeps = [...this.#sleeps, { at: this.#lookedAt - this.#sleptMs, ms }].slice(-SLEEPS_KEPT);
    queueMicrotask(() => [...this.#listeners].forEach((listener) => listener()));
  }
}

/** Turns a stored date into a time on this clock. A date that is still to come was written before the time of day was set back, so it is no recent one either. */
export function momentsOn(clock: ServerClock): (date: number) => number {
  const [now, today] = [clock.now(), clock.date()];
  return (date) => now - Math.abs(today - date);
}
