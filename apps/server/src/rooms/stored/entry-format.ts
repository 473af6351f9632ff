// An entry of a room's log, as the store holds it.
import * as z from 'zod';
import { decoderOf } from '../../log/entry.ts';
import { eventSchema, type RoomEntry } from '../model/events.ts';
import { versionOf } from '../released/entry-versions.ts';

const ENTRY_VERSION = 3;

const entrySchema = z.object({
  v: z.int().min(1),
  at: z.number(),
  by: z.tuple([z.string(), z.string()]).optional(),
  event: eventSchema,
});

export const encodeEntry = (entry: RoomEntry): string =>
  JSON.stringify({ v: versionOf(entry.event), ...entry });

export const decodeEntry: (body: string, position: number) => RoomEntry = decoderOf(
  entrySchema,
  ENTRY_VERSION,
);
