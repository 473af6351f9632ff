import { load, save } from './storage.ts';

/** What this browser remembers of a tournament. It may be both the organiser's and an entrant's. */
export interface Memory {
  name?: string;
  organiser?: string;
  token?: string;
  /** Every tab enters with this, and so as one entrant. */
  key?: string;
  /** The id of the last notice that was put away. */
  noticeRead?: number;
  at?: number;
}

const all = (): Record<string, Memory> => load('tournaments', {});

export const memoryOf = (code: string): Memory => all()[code] ?? {};

export function remember(code: string, changes: Memory): void {
  save('tournaments', { ...all(), [code]: { ...memoryOf(code), at: Date.now(), ...changes } });
}

/** Those that this browser runs or has entered, the latest first. */
export const ownTournaments = (): [string, Memory][] =>
  Object.entries(all()).sort(([, a], [, b]) => (b.at ?? 0) - (a.at ?? 0));

const SCHOOL_DAY_MS = 8 * 3_600_000;

/** Whether one of them is likely to be going on. */
export const isInTournament = (): boolean =>
  ownTournaments().some(([, { at = 0 }]) => Math.abs(Date.now() - at) < SCHOOL_DAY_MS);
