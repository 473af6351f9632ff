// How many tables one process holds when people play them.
import { range } from '@tableside/rules';
import { openMany, pace, waitOf, type Wait } from './load.ts';
import { withSubject } from './subject.ts';
import { Room, system } from './systems/tableside.ts';

const STEPS = [1000, 2000, 3000, 4000];
const SECONDS_PER_MOVE = 5;
/** Long enough for every socket to be pinged. */
const SECONDS = 20;

export const measureCapacity = (): Promise<Record<number, Wait>> =>
  withSubject(system.server, async ({ url }) => {
    const tables: Room[] = [];
    const waits: Record<number, Wait> = {};
    for (const count of STEPS) {
      tables.push(...(await openMany(count - tables.length, () => Room.open(url))));
      const times: number[] = [];
      for (const second of range(SECONDS_PER_MOVE + SECONDS)) {
        const due = tables.filter((_, index) => index % SECONDS_PER_MOVE === second % SECONDS_PER_MOVE);
        const taken = await pace(due, due.length);
        // Each table's first move is a warm-up.
        if (second >= SECONDS_PER_MOVE) times.push(...taken);
      }
      waits[count] = waitOf(times);
    }
    for (const table of tables) table.close();
    return waits;
  });
