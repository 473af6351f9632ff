import { every, type Cancel } from '@tableside/protocol';
import type { Storage } from '../log/command-queue.ts';
import type { RoomRegistry } from './registry.ts';
import { playsOn } from './stored/room-log.ts';

const LOOK_EVERY_MS = 15_000;

/**
 * Loads the unhurried rooms whose server stopped during the bots' turn, so that they play on to a person's.
 * At the start that is all of them. Later it is those found twice running, since another server may be seeing to the rest.
 */
export function resumeStranded({ store, clock }: Storage, rooms: RoomRegistry): Cancel {
  let foundBefore: Set<string> | undefined;
  /** Damaged ones, and those that an earlier release has played on, which leaves them marked. */
  let hopeless = new Set<string>();
  let stopped = false;
  async function look(): Promise<void> {
    const found = await store.playingOn().catch(() => []);
    const stranded = found.filter((code) => foundBefore?.has(code) ?? true);
    foundBefore = new Set(found);
    hopeless = new Set(found.filter((code) => hopeless.has(code)));
    for (const code of stranded) {
      if (stopped || rooms.holds(code) || hopeless.has(code)) continue;
      const room = await rooms.find(code);
      if (room.ok ? !playsOn(room.value.state) : room.error.code === 'internal') hopeless.add(code);
    }
  }
  const stop = every(clock, () => (foundBefore ? LOOK_EVERY_MS : 0), look);
  return () => {
    stopped = true;
    stop();
  };
}
