import { fork } from 'node:child_process';
import { once } from 'node:events';
import { costOf, openMany, pace, quantile, saturate, total, type Cost, type Spent } from './load.ts';
import { QUIET_V8, Subject } from './subject.ts';
import type { System } from './system.ts';

const SLICE_MOVES = 25;

export interface Workload {
  rooms: number;
  /** Each slice is 25 moves in every room, saturated. The warm-up is not counted. */
  warmUpSlices: number;
  slices: number;
  pacedPerSecond: number;
  pacedSeconds: number;
  /** How many more rooms play a whole match, for the heap. */
  wholeMatches: number;
}

export interface Figures extends Cost {
  p50Ms: number;
  p99Ms: number;
  pacedCpuMicrosPerMove: number;
  heapBytesPerRoomAtStart: number;
  /** At the end of a match. */
  heapBytesPerRoom: number;
}

/** A measurement that yields whenever another may have the machine for a moment. */
export type Trial<T> = AsyncGenerator<void, T>;

/** A shared machine changes speed from minute to minute, so what is compared takes turns by the second. */
export async function interleave<T>(trials: Record<string, Trial<T>>): Promise<Record<string, T>> {
  const running = new Map(Object.entries(trials));
  const results = new Map<string, T>();
  while (running.size > 0) {
    for (const [name, trial] of running) {
      const step = await trial.next();
      if (!step.done) continue;
      results.set(name, step.value);
      running.delete(name);
    }
  }
  return Object.fromEntries(results);
}

/** Saturates the tables a slice at a time. */
export async function* sliced(subject: Subject, count: number, play: () => Promise<number>): Trial<Cost> {
  const slices: Spent[] = [];
  while (slices.length < count) {
    slices.push(await costOf(subject, play));
    yield;
  }
  return total(slices);
}

/** One system, freshly started, through the whole workload. */
export async function* trial(system: System, workload: Workload): Trial<Figures> {
  const subject = new Subject(system.server);
  try {
    await subject.start();
    const tables = await openMany(workload.rooms, () => system.open(subject.url));
    yield;
    const slice = (): Promise<number> => saturate(tables, SLICE_MOVES);
    // The warm-up takes turns too, so that no system waits longer than another before it is measured.
    yield* sliced(subject, workload.warmUpSlices, slice);
    const saturated = yield* sliced(subject, workload.slices, slice);

    const times: number[] = [];
    const paced = yield* sliced(subject, workload.pacedSeconds, async () => {
      const second = await pace(tables, workload.pacedPerSecond);
      times.push(...second);
      return second.length;
    });

    // By now the server's code and caches are warm, so what the heap gains is the new rooms.
    const { heapBytes: baseline } = await subject.read('collect');
    const heapPerRoom = async (): Promise<number> =>
      ((await subject.read('collect')).heapBytes - baseline) / workload.wholeMatches;
    const fresh = await openMany(workload.wholeMatches, () => system.open(subject.url));
    const heapBytesPerRoomAtStart = await heapPerRoom();
    await saturate(fresh);
    const heapBytesPerRoom = await heapPerRoom();
    for (const table of [...tables, ...fresh]) table.close();

    return {
      ...saturated,
      p50Ms: quantile(times, 0.5),
      p99Ms: quantile(times, 0.99),
      pacedCpuMicrosPerMove: paced.cpuMicrosPerMove,
      heapBytesPerRoomAtStart,
      heapBytesPerRoom,
    };
  } finally {
    await subject.dispose();
  }
}

/** The same trial, with its load in a process of its own. */
export async function* trialApart(name: string, workload: Workload): Trial<Figures> {
  const entry = new URL('load-process.ts', import.meta.url);
  const child = fork(entry, [JSON.stringify([name, workload])], {
    execArgv: [...QUIET_V8, '--import', import.meta.resolve('tsx')],
  });
  const died = once(child, 'exit').then(() => Promise.reject(new Error(`The load on ${name} ended early`)));
  for (;;) {
    const [step] = (await Promise.race([once(child, 'message'), died])) as [IteratorResult<void, Figures>];
    if (step.done) {
      child.disconnect();
      return step.value;
    }
    yield;
    child.send('next');
  }
}
