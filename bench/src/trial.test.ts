import { expect, test } from 'vitest';
import { system as floor } from './systems/floor.ts';
import { system as syncedFloor } from './systems/synced-floor.ts';
import { system as tableside } from './systems/tableside.ts';
import { interleave, trial } from './trial.ts';

test('a small trial makes the moves that it counts, and sees what they cost', async () => {
  const workload = {
    rooms: 3,
    warmUpSlices: 1,
    slices: 2,
    pacedPerSecond: 20,
    pacedSeconds: 1,
    wholeMatches: 1,
  };
  const results = await interleave({
    tableside: trial(tableside, workload),
    floor: trial(floor, workload),
    syncedFloor: trial(syncedFloor, workload),
  });
  for (const figures of [results.tableside, results.floor, results.syncedFloor]) {
    expect(figures.moves).toBe(3 * 2 * 25);
    expect(figures.cpuMicrosPerMove).toBeGreaterThan(0);
    // Four frames of a delta each. Whole views would be several times this.
    expect(figures.bytesPerMove).toBeGreaterThan(200);
    expect(figures.bytesPerMove).toBeLessThan(400);
  }
});
