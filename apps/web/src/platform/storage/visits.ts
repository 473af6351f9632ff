import type { Result, RoomSummary } from '@tableside/protocol';
import { holdingPress } from '../browser/held-press.ts';
import { forgetKept } from './kept.svelte.ts';
import type { LuckSeen } from './luck-seen.ts';
import { load, save } from './storage.ts';

/** What this browser remembers of a room. */
export interface Visit extends LuckSeen, Partial<Pick<RoomSummary, 'name' | 'game' | 'status' | 'players'>> {
  token?: string;
  /** The tokens of the others who play on this device. */
  guests?: string[];
  member?: string;
  invite?: string;
  /** Every tab joins with this, and so as one member. */
  key?: string;
  /** A request for a seat that the host has yet to answer. */
  asked?: { request: string; token: string };
  at?: number;
}

const all = (): Record<string, Visit> => load('rooms', {});

export const visitTo = (code: string): Visit => all()[code] ?? {};

export function remember(code: string, changes: Visit): void {
  save('rooms', { ...all(), [code]: { ...visitTo(code), at: Date.now(), ...changes } });
}

export function forget(code: string): void {
  save('rooms', { ...all(), [code]: undefined });
  forgetKept(code);
}

/** The latest first. */
export const allVisits = (): [string, Visit][] =>
  Object.entries(all()).sort(([, a], [, b]) => (b.at ?? 0) - (a.at ?? 0));

/** Shows what this browser holds only to a room that asks for it, since a proxy may want the same header for itself. */
export async function asMember<T>(
  code: string,
  ask: (bearer?: string) => Promise<Result<T>>,
  invite?: string,
): Promise<Result<T>> {
  const visit = visitTo(code);
  let answer = await holdingPress(ask());
  for (const bearer of [visit.token, invite, visit.invite])
    if (bearer && !answer.ok && answer.error.reason === 'room-private') answer = await ask(bearer);
  return answer;
}
