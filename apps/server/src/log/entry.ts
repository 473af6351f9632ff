// What the entries of a room's log and of a tournament's have in common.
import type { ZodType } from 'zod';
import type { Store } from '../store/store.ts';
import { damage, DamagedLog } from './damaged-log.ts';

/** An event with its time and its cause. */
export interface Entry<Event> {
  /** The date, which is for showing. Waits are measured from the entry's moment, a time on the server's own clock. */
  at: number;
  /** The member and the id of the command that caused it, if one did. */
  by?: [member: string, command: string];
  event: Event;
}

/** Reads the entries of one kind of log, up to its newest version. */
export const decoderOf =
  <Decoded>(schema: ZodType<Decoded>, version: number) =>
  (body: string, position: number): Decoded => {
    let json: unknown;
    try {
      json = JSON.parse(body);
    } catch {
      // Reported below: the parser's own message would quote the entry.
    }
    const { v } = Object(json) as { v?: unknown };
    if (typeof v === 'number' && v > version) throw new DamagedLog(damage('log-too-new'));
    const entry = schema.safeParse(json);
    if (!entry.success) throw new DamagedLog(damage('log-damaged', { position }));
    return entry.data;
  };

export type Kind = 'room' | 'tournament';

/** Rooms and tournaments share the store and its codes. Every entry of a tournament's begins with its kind, so if the first is damaged the second tells. */
export async function kindOf(store: Pick<Store, 'read'>, code: string): Promise<Kind> {
  const first = await store.read(code, 0, 2);
  return first.some((body) => body.startsWith('{"kind":"tournament"')) ? 'tournament' : 'room';
}
