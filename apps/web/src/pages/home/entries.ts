import type { Place, RoomSummary } from '@tableside/protocol';

/** One line of the home page's list. */
export interface Entry extends Partial<Pick<RoomSummary, 'name' | 'game' | 'players'>> {
  code: string;
  kind: Place['kind'];
  at?: number;
  state?: RoomSummary['status'] | 'paused' | 'mine' | 'asked' | 'missing' | 'closed';
}

export const waits = ({ state }: Entry): boolean => state === 'mine' || state === 'asked';

export const stateOf = ({ status, paused }: Pick<RoomSummary, 'status' | 'paused'>): Entry['state'] =>
  paused ? 'paused' : status;

function entryOf({ code, kind, awaited, asked, summary, activeAt }: Place): Entry {
  const state = awaited ? 'mine' : asked ? 'asked' : summary ? stateOf(summary) : undefined;
  return { ...summary, code, kind, state, at: activeAt };
}

/** Each room and tournament once: those that wait for the person, and then the latest. */
export function entriesOf(places: Place[], others: Entry[]): Entry[] {
  const order = (a: Entry, b: Entry): number =>
    Number(waits(b)) - Number(waits(a)) || (b.at ?? 0) - (a.at ?? 0);
  const all = [...places.map(entryOf).sort(order), ...others];
  return all.filter((entry) => all.find(({ code }) => code === entry.code) === entry).sort(order);
}
