import { every, LIMITS, type Cancel } from '@tableside/protocol';
import { sum } from '@tableside/rules';
import type { Storage } from '../log/command-queue.ts';
import { ClocksTable, type Uptime } from '../store/clocks-table.ts';
import { END_OF_LOG, END_OF_TIME } from '../store/store.ts';
import { decideLongClock } from './model/long-clock.ts';
import type { RoomRegistry } from './registry.ts';

const LOOK_EVERY_MS = 10_000;
const NOTE_EVERY_MS = 30_000;
/** A longer gap than this means that no server was running, or that the time of day was set. */
const OUTAGE_MS = 90_000;
/** No clock that is still running was started or set this long ago. */
const KEPT_MS = 4 * LIMITS.longTurnSeconds.max * 1000;

/**
 * Sees to the unhurried rooms' clocks, loading a room when its clock needs that. It also keeps a record of when the server
 * was running, so that a night with the lid closed costs nobody their time. Nor does a time in which the server `isCutOff`.
 */
export function keepLongClocks(
  { store, clock }: Storage,
  rooms: RoomRegistry,
  isCutOff: () => boolean,
): Cancel {
  const table = new ClocksTable(store);
  /** The start of the uptime in which every running clock was last put right. */
  let checkedIn: number | undefined;
  let hasLooked = false;
  let stopped = false;

  /** Answers with the record, whose last uptime ends today. */
  async function noteUptime(today: number): Promise<Uptime[]> {
    const earlier = (await table.uptimes()).filter(({ began }) => began <= today + OUTAGE_MS);
    const last = earlier.at(-1);
    const goesOn = last !== undefined && today - last.ended <= OUTAGE_MS;
    const current = { began: goesOn ? last.began : today, ended: today };
    if (!goesOn || Math.abs(today - last.ended) >= NOTE_EVERY_MS) await table.note(current, today - KEPT_MS);
    return [...(goesOn ? earlier.slice(0, -1) : earlier), current];
  }

  async function look(): Promise<void> {
    hasLooked = true;
    if (isCutOff() || (await table.dueBy(END_OF_TIME, 1)).length === 0) return;
    const today = clock.date();
    const uptimes = await noteUptime(today);
    const upSince = (date: number): number =>
      sum(uptimes.map(({ began, ended }) => Math.max(0, ended - Math.max(began, date))));
    const began = uptimes.at(-1)?.began;
    for (const code of await table.dueBy(began === checkedIn ? today : END_OF_TIME, END_OF_LOG)) {
      const room = stopped ? undefined : await rooms.find(code);
      if (room?.ok) await room.value.submit(({ state }) => decideLongClock(state, today, upSince));
    }
    checkedIn = began;
  }

  // The store's faults are reported by whatever else uses it, and the next look makes up for this one.
  const tryLook = (): Promise<void> => look().catch(() => undefined);
  const stops = [
    every(clock, () => (hasLooked ? LOOK_EVERY_MS : 0), tryLook),
    clock.onWake(() => void tryLook()),
  ];
  return () => {
    stopped = true;
    for (const stop of stops) stop();
  };
}
