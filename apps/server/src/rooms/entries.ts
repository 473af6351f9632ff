import { levelSchema } from '@tableside/protocol';
import * as z from 'zod';

export const ENTRY_VERSION = 1;

const id = z.string();
const person = z.object({ id, name: z.string(), tokenHash: z.string() });
const bot = z.object({ id, name: z.string(), level: levelSchema });

const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('created'),
    game: z.string(),
    options: z.unknown(),
    host: person,
    salt: z.string(),
    secret: z.string(),
  }),
  z.object({ type: z.literal('joined'), person, seated: z.boolean(), evicts: id.optional() }),
  z.object({ type: z.literal('bot-added'), bot }),
  z.object({ type: z.enum(['removed', 'stood']), member: id, standIn: bot.optional() }),
  z.object({ type: z.enum(['sat', 'hosted', 'returned']), member: id }),
  z.object({ type: z.literal('shuffled'), seats: z.array(id) }),
  z.object({
    type: z.literal('configured'),
    game: z.string(),
    options: z.unknown(),
    turnSeconds: z.number().nullable(),
    /** How many the game seats. An entry without it is from when every game was at version 1. */
    maxSeats: z.int().optional(),
  }),
  z.object({ type: z.literal('muted'), member: id, muted: z.boolean() }),
  z.object({ type: z.literal('locked'), locked: z.boolean() }),
  z.object({ type: z.literal('covered'), members: z.array(id) }),
  z.object({ type: z.literal('pass-issued'), member: id, passHash: z.string(), own: z.boolean() }),
  z.object({ type: z.literal('pass-claimed'), member: id, tokenHash: z.string() }),
  z.object({ type: z.literal('contributed'), member: id, bytes: z.string() }),
  z.object({ type: z.literal('said'), member: id, text: z.string() }),
  z.object({
    type: z.literal('started'),
    rulesVersion: z.int(),
    /** As that version reads the room's options. An entry without them takes the room's as they stand. */
    options: z.unknown().optional(),
    nextSecret: z.string(),
  }),
  z.object({ type: z.literal('moved'), seat: z.int(), move: z.unknown() }),
  z.object({ type: z.enum(['timed-out', 'abandoned', 'paused', 'resumed', 'woke']) }),
]);

const entrySchema = z.object({
  v: z.literal(ENTRY_VERSION),
  at: z.number(),
  /** The member and the id of the command that caused it, if one did. */
  by: z.tuple([id, z.string()]).optional(),
  event: eventSchema,
});

/** Something that has been decided. All of a room follows from its events, their order and their times. */
export type RoomEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends RoomEvent['type']> = RoomEvent & { type: Type };
export type Entry = z.infer<typeof entrySchema>;
export type NewBot = z.infer<typeof bot>;

/** A room's log cannot be read. The message is fit to show, and holds nothing from the log. */
export class DamagedLog extends Error {}

export function decodeEntry(body: string, position: number): Entry {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    // Reported below: the parser's own message would quote the entry.
  }
  const { v } = Object(json) as { v?: unknown };
  if (typeof v === 'number' && v > ENTRY_VERSION) {
    throw new DamagedLog('This room was saved by a newer Tableside. Upgrade the server to open it.');
  }
  const entry = entrySchema.safeParse(json);
  if (!entry.success) throw new DamagedLog(`This room's saved history is damaged at entry ${position}.`);
  return entry.data;
}
