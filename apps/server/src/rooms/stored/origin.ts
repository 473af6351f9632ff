import { DamagedLog } from '../../log/damaged-log.ts';
import type { Store } from '../../store/store.ts';
import { decodeEntry } from './entry-format.ts';

/** What a stored room was made as. Only its first entry is read, so this works though the rest is damaged. */
export type Origin = { is: 'table'; tournament: string } | { is: 'room' | 'unreadable' | 'missing' };

export async function originOf(store: Store, code: string): Promise<Origin> {
  const [first] = await store.read(code, 0, 1);
  if (first === undefined) return { is: (await store.lengths([code])).get(code) ? 'unreadable' : 'missing' };
  try {
    const { event } = decodeEntry(first, 0);
    return event.type === 'laid' ? { is: 'table', tournament: event.tournament.code } : { is: 'room' };
  } catch (error) {
    if (error instanceof DamagedLog) return { is: 'unreadable' };
    throw error;
  }
}
