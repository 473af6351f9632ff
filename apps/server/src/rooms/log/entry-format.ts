// An entry as the store holds it.
import * as z from 'zod';
import { DamagedLog } from '../model/damaged-log.ts';
import { eventSchema, type Entry, type RoomEvent } from '../model/events.ts';
import { refuse } from '../model/refusals.ts';

const ENTRY_VERSION = 3;

const entrySchema = z.object({
  v: z.int().min(1),
  at: z.number(),
  by: z.tuple([z.string(), z.string()]).optional(),
  event: eventSchema,
});

const TYPES_OF_3: RoomEvent['type'][] = ['set', 'nudged', 'readmitted', 'seat-requested', 'request-answered'];
const FIELDS_OF_3 = ['settings', 'meanwhile', 'benches', 'bars', 'keepsResults'];

/** An entry gets the oldest version whose readers would fold it rightly, so that servers can be upgraded one by one. */
function versionOf(event: RoomEvent): number {
  if (TYPES_OF_3.includes(event.type) || FIELDS_OF_3.some((field) => field in event)) return 3;
  return 'keepsEntropy' in event || (event.type === 'joined' && event.person.program) ? 2 : 1;
}

export const encodeEntry = (entry: Entry): string => JSON.stringify({ v: versionOf(entry.event), ...entry });

export function decodeEntry(body: string, position: number): Entry {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    // Reported below: the parser's own message would quote the entry.
  }
  const { v } = Object(json) as { v?: unknown };
  if (typeof v === 'number' && v > ENTRY_VERSION) throw new DamagedLog(refuse('log-too-new'));
  const entry = entrySchema.safeParse(json);
  if (!entry.success) throw new DamagedLog(refuse('log-damaged', { position }));
  return entry.data;
}
