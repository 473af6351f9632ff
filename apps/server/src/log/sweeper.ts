import { every, type Cancel } from '@tableside/protocol';
import { messageOf } from '../platform/operator-error.ts';
import type { Storage } from './command-queue.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const KEPT_MS = { unplayed: DAY, played: 90 * DAY };

/**
 * Deletes the rooms and tournaments that have been idle for too long.
 * Those with finished matches stay for `keepDays`, or for ever. `held` gives the codes of those in memory.
 */
export function sweepHourly(
  { store, clock, logger }: Storage,
  keepDays: number | undefined,
  held: () => string[],
): Cancel {
  async function sweep(): Promise<void> {
    const now = clock.now();
    const idleSince = {
      unplayed: now - KEPT_MS.unplayed,
      played: now - KEPT_MS.played,
      ...(keepDays && { kept: now - keepDays * DAY }),
    };
    try {
      await store.touch(held(), now);
      for (const room of await store.sweep(idleSince)) logger.info({ room, by: 'age' }, 'Room deleted');
    } catch (error) {
      logger.warn(`Idle rooms could not be deleted: ${messageOf(error)}`);
    }
  }
  return every(clock, () => HOUR, sweep);
}
