export type Cancel = () => void;

/** Time is passed in at both ends, so that tests need no sleeps. */
export interface Clock {
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

declare function setTimeout(run: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

export const systemClock: Clock = {
  now: Date.now,
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

/** Runs a task again and again, leaving the given gap after each run. */
export function every(clock: Clock, gapMs: () => number, task: () => Promise<void> | void): Cancel {
  let stopped = false;
  const run = async (): Promise<void> => {
    await task();
    if (!stopped) cancel = clock.after(gapMs(), () => void run());
  };
  let cancel = clock.after(gapMs(), () => void run());
  return () => {
    stopped = true;
    cancel();
  };
}
