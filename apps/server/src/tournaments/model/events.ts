import { chatRuleSchema, seatingSchema } from '@tableside/protocol';
import * as z from 'zod';

const id = z.string();
const room = z.string();
const tokenHash = z.string();

/** Each is changed only if it is given. */
const settings = z.object({
  rounds: z.int().optional(),
  seating: seatingSchema.optional(),
  paused: z.boolean().optional(),
  turnSeconds: z.number().nullable().optional(),
  approval: z.boolean().optional(),
  chat: chatRuleSchema.optional(),
  visitors: z.boolean().optional(),
  friendlyNames: z.string().nullable().optional(),
});

/** Whether it reaches the entrant's finished tables, and what they have said. */
const spreads = z.literal(true).optional();

/** The earlier events of a series. `holders` are the hashes by which those events knew someone. */
const season = z.object({
  regulars: z.array(z.object({ id, name: z.string(), holders: z.array(tokenHash) })),
  events: z.array(
    z.object({
      code: z.string(),
      name: z.string(),
      earned: z.array(z.object({ who: id, points: z.number(), played: z.int(), wins: z.int() })),
    }),
  ),
});

const result = z.object({ places: z.array(z.int()), scores: z.array(z.number()), counted: z.array(id) });

export const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('founded'),
    name: z.string(),
    game: z.string(),
    options: z.unknown(),
    rounds: z.int(),
    seating: seatingSchema,
    tokenHash,
    salt: z.string(),
    settings: settings.optional(),
    previous: z.string().optional(),
    season: season.optional(),
  }),
  z.object({ type: z.literal('continued'), next: z.string() }),
  z.object({ type: z.literal('set'), settings }),
  z.object({ type: z.literal('announced'), text: z.string().nullable() }),
  z.object({ type: z.literal('pass-issued'), passHash: z.string() }),
  z.object({ type: z.enum(['pass-claimed', 'handed-over']), tokenHash }),
  z.object({
    type: z.literal('entered'),
    entrant: id,
    name: z.string(),
    bot: z.boolean(),
    tokenHash,
    waits: z.boolean(),
    regular: id.optional(),
  }),
  z.object({ type: z.enum(['admitted', 'withdrawn']), entrant: id, spreads }),
  z.object({ type: z.literal('renamed'), entrant: id, name: z.string(), spreads }),
  z.object({ type: z.literal('muted'), entrant: id, muted: z.boolean() }),
  z.object({ type: z.literal('visited'), room, entrant: id }),
  z.object({ type: z.literal('visitor-muted'), tokenHash, muted: z.boolean() }),
  z.object({ type: z.literal('recognised'), entrant: id, regular: id.nullable() }),
  /** These tables are as the tournament wanted them when its log had this length. */
  z.object({ type: z.literal('followed'), rooms: z.array(room), version: z.int() }),
  z.object({ type: z.literal('place-requested'), entrant: id, tokenHash }),
  z.object({ type: z.literal('request-answered'), entrant: id, granted: z.boolean() }),
  // The rooms' codes are chosen here, before any is made, so that whoever makes them makes the same ones.
  z.object({
    type: z.literal('seated'),
    tables: z.array(z.object({ room, players: z.array(id.nullable()) })),
  }),
  z.object({ type: z.literal('relocated'), room, to: room }),
  z.object({ type: z.literal('reseated'), room, seat: z.int(), entrant: id }),
  z.object({ type: z.literal('handed-to-bots'), room, counted: z.array(id) }),
  z.object({
    type: z.literal('decided'),
    room,
    result: result.nullable(),
    /** It ends the round, and with it a pause. */
    unpauses: z.literal(true).optional(),
  }),
  z.object({ type: z.enum(['laid', 'ended']) }),
]);

/** Something that has been decided. All of a tournament follows from its events. */
export type TournamentEvent = z.infer<typeof eventSchema>;
export type Settings = z.infer<typeof settings>;
export type Season = z.infer<typeof season>;
export type EventOf<Type extends TournamentEvent['type']> = TournamentEvent & { type: Type };
