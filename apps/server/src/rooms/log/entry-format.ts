// An entry as the store holds it.
import * as z from 'zod';
import type { Store } from '../../store/store.ts';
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

const TYPES_OF_3: RoomEvent['type'][] = [
  'set',
  'nudged',
  'readmitted',
  'seat-requested',
  'request-answered',
  'laid',
  'directed',
  'renamed',
  'took-over',
];
const FIELDS_OF_3 = ['settings', 'meanwhile', 'benches', 'bars', 'keepsResults'];

/** An entry gets the oldest version whose readers would fold it rightly, so that servers can be upgraded one by one. */
function versionOf(event: RoomEvent): number {
  if (TYPES_OF_3.includes(event.type) || FIELDS_OF_3.some((field) => field in event)) return 3;
  return 'keepsEntropy' in event || (event.type === 'joined' && event.person.program) ? 2 : 1;
}

export const encodeEntry = (entry: Entry): string => JSON.stringify({ v: versionOf(entry.event), ...entry });

/** Reads the entries of one kind of log, up to its newest version. */
export const decoderOf =
  <Decoded>(schema: z.ZodType<Decoded>, version: number) =>
  (body: string, position: number): Decoded => {
    let json: unknown;
    try {
      json = JSON.parse(body);
    } catch {
      // Reported below: the parser's own message would quote the entry.
    }
    const { v } = Object(json) as { v?: unknown };
    if (typeof v === 'number' && v > version) throw new DamagedLog(refuse('log-too-new'));
    const entry = schema.safeParse(json);
    if (!entry.success) throw new DamagedLog(refuse('log-damaged', { position }));
    return entry.data;
  };

export const decodeEntry: (body: string, position: number) => Entry = decoderOf(entrySchema, ENTRY_VERSION);

export type Kind = 'room' | 'tournament';

/** Rooms and tournaments share the store and its codes. Every entry of a tournament's begins with its kind. */
export async function kindOf(store: Store, code: string): Promise<Kind> {
  const [first] = await store.read(code, 0, 1);
  return first?.startsWith('{"kind":"tournament"') ? 'tournament' : 'room';
}
