import type { LuckSeen } from './room/luck-seen.ts';
import { load, save } from './storage.ts';

/** What this browser remembers of a room. */
export interface Visit extends LuckSeen {
  token?: string;
  game?: string;
  at?: number;
}

const all = (): Record<string, Visit> => load('rooms', {});

export const visitTo = (code: string): Visit => all()[code] ?? {};

export function remember(code: string, changes: Visit): void {
  save('rooms', { ...all(), [code]: { ...visitTo(code), ...changes, at: Date.now() } });
}

export function forget(code: string): void {
  save('rooms', { ...all(), [code]: undefined });
}

export const recentVisits = (count: number): [string, Visit][] =>
  Object.entries(all())
    .sort(([, a], [, b]) => (b.at ?? 0) - (a.at ?? 0))
    .slice(0, count);
