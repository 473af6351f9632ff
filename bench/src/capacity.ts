// How many tables one process holds when people play them.
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { openMany, pace, waitOf, type Wait } from './load.ts';
import { withSubject, type Subject } from './subject.ts';
import { Room, system } from './systems/tableside.ts';

const STEPS = [2000, 3000, 4000, 4900, 7500, 10_000];
/** As many as 20,000 open files allow. Beyond that, the same tables make the moves of more. */
const MOST_TABLES = 4900;
const SECONDS_PER_MOVE = 5;
const SECONDS = 40;

export interface Capacity extends Wait {
  opened: number;
  percentOfACore: number;
  /** The server's longest pause to collect garbage. */
  collectionMs: number;
}

/** The load's heap is large too. Its own pause to collect it, of up to half a second, would be taken for the server's. */
async function collectOwnGarbage(): Promise<void> {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  await sleep(1000);
}

/** The tables take turns to move. */
async function play(tables: Room[], movesPerSecond: number, seconds: number): Promise<number[]> {
  const times: number[] = [];
  const queue = [...tables];
  for (let second = 0; second < seconds; second++) {
    const due = queue.splice(0, movesPerSecond);
    queue.push(...due);
    times.push(...(await pace(due, due.length)));
  }
  return times;
}

async function measure(subject: Subject, tables: Room[], movesPerSecond: number): Promise<Capacity> {
  await collectOwnGarbage();
  // Each table's first move is a warm-up.
  await play(tables, movesPerSecond, SECONDS_PER_MOVE);
  const [before, started] = [await subject.read(), performance.now()];
  const times = await play(tables, movesPerSecond, SECONDS);
  const { cpuMicros, collectionMs } = await subject.read();
  const percentOfACore = (cpuMicros - before.cpuMicros) / (performance.now() - started) / 10;
  return { ...waitOf(times), opened: tables.length, percentOfACore, collectionMs };
}

export const measureCapacity = (): Promise<Record<number, Capacity>> =>
  withSubject(system.server, async (subject) => {
    const tables: Room[] = [];
    const capacities: Record<number, Capacity> = {};
    for (const count of STEPS) {
      const more = Math.min(count, MOST_TABLES) - tables.length;
      tables.push(...(await openMany(more, () => Room.open(subject.url))));
      capacities[count] = await measure(subject, tables, count / SECONDS_PER_MOVE);
    }
    for (const table of tables) table.close();
    return capacities;
  });
