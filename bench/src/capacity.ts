// How many tables one process holds when people play them.
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { range } from '@tableside/rules';
import { openMany, pace, waitOf, type Wait } from './load.ts';
import { withSubject, type Subject } from './subject.ts';
import { Room, system } from './systems/tableside.ts';

/** The last is as many as 20,000 open files allow. */
const STEPS = [2000, 3000, 4000, 4900];
const SECONDS_PER_MOVE = 5;
const SECONDS = 40;

export interface Capacity extends Wait {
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

async function play(tables: Room[], seconds: number): Promise<number[]> {
  const times: number[] = [];
  for (const second of range(seconds)) {
    const due = tables.filter((_, index) => index % SECONDS_PER_MOVE === second % SECONDS_PER_MOVE);
    times.push(...(await pace(due, due.length)));
  }
  return times;
}

async function measure(subject: Subject, tables: Room[]): Promise<Capacity> {
  await collectOwnGarbage();
  // Each table's first move is a warm-up.
  await play(tables, SECONDS_PER_MOVE);
  const [before, started] = [await subject.read(), performance.now()];
  const times = await play(tables, SECONDS);
  const { cpuMicros, collectionMs } = await subject.read();
  const percentOfACore = (cpuMicros - before.cpuMicros) / (performance.now() - started) / 10;
  return { ...waitOf(times), percentOfACore, collectionMs };
}

export const measureCapacity = (): Promise<Record<number, Capacity>> =>
  withSubject(system.server, async (subject) => {
    const tables: Room[] = [];
    const capacities: Record<number, Capacity> = {};
    for (const count of STEPS) {
      tables.push(...(await openMany(count - tables.length, () => Room.open(subject.url))));
      capacities[count] = await measure(subject, tables);
    }
    for (const table of tables) table.close();
    return capacities;
  });
