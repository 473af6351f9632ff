import { load, save } from './storage.ts';

/** What this browser remembers of a room. */
export interface Visit {
  token?: string;
  game?: string;
  at?: number;
  /** The hash that this browser was shown before each match, by the match's number. */
  hashes?: Record<number, string>;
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
