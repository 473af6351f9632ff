import { badgeSchema, chatRuleSchema, levelSchema } from '@tableside/protocol';
import type { Entry } from '../../log/entry.ts';
import * as z from 'zod';

const id = z.string();
/** `program` marks one who said, on joining, that they are a bot. */
const person = z.object({ id, name: z.string(), tokenHash: z.string(), program: z.boolean().optional() });
const bot = z.object({ id, name: z.string(), level: levelSchema });

/** Whether the member's lines are taken out of the chat. */
const hushes = z.boolean().optional();
/** Whether it is a tournament's organiser who joins, or speaks. */
const organiser = z.literal(true).optional();
/** Whether the players' log says what has changed. */
const announces = z.boolean().optional();

/** Whether the turn clock that is given runs although the room is unhurried. */
const hasLongClock = z.boolean().optional();

const departure = z.object({
  type: z.enum(['removed', 'stood']),
  member: id,
  standIn: bot.optional(),
  /** Whether the bytes that they added stay in the next match's luck. */
  keepsEntropy: z.boolean().optional(),
  /** Whether a finished match stays on the table. */
  keepsResults: z.boolean().optional(),
  /** Whether their token is remembered, to keep them out. */
  bars: z.boolean().optional(),
  hushes,
  /** A private room's new invitation. */
  invite: z.string().optional(),
});

/** Each is changed only if it is given. A null invite makes the room public. */
const settings = z.object({
  name: z.string().nullable().optional(),
  invite: z.string().nullable().optional(),
  unhurried: z.boolean().optional(),
  turnSeconds: z.number().nullable().optional(),
});

/** Who may speak at a table, and under what name. */
const conduct = z.object({
  chat: chatRuleSchema,
  visitors: z.boolean(),
  /** Every entrant who has sat there, or who only `visits`. One who is `out` has been withdrawn. */
  entrants: z.array(
    z.object({ id, name: z.string(), muted: z.boolean(), out: z.boolean(), visits: z.boolean() }),
  ),
  /** The hashes of the organiser's tokens. */
  organisers: z.array(z.string()),
});

/** How a tournament wants one of its tables to be. The version is the length of the tournament's log. */
const directive = z.object({
  version: z.int(),
  status: z.enum(['playing', 'finishing', 'void']),
  paused: z.boolean(),
  turnSeconds: z.number().nullable(),
  /** By seat, with null for a bot. */
  players: z.array(person.nullable()),
  /** Without it, anyone may say anything. */
  conduct: conduct.optional(),
});

const table = z.object({ code: z.string(), name: z.string(), round: z.int(), table: z.int(), directive });

export const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('created'),
    game: z.string(),
    options: z.unknown(),
    host: person,
    salt: z.string(),
    secret: z.string(),
    settings: settings.optional(),
  }),
  z.object({
    type: z.literal('laid'),
    game: z.string(),
    options: z.unknown(),
    seats: z.array(z.union([person, bot])),
    salt: z.string(),
    secret: z.string(),
    tournament: table,
  }),
  z.object({ type: z.literal('directed'), directive }),
  z.object({ type: z.literal('renamed'), member: id, name: z.string() }),
  z.object({ type: z.literal('took-over'), seat: z.int(), person }),
  z.object({ type: z.literal('set'), settings, hasLongClock, announces }),
  z.object({ type: z.literal('joined'), person, seated: z.boolean(), evicts: id.optional(), organiser }),
  z.object({ type: z.literal('bot-added'), bot }),
  departure,
  z.object({ type: z.enum(['sat', 'returned', 'nudged', 'readmitted', 'here']), member: id }),
  z.object({ type: z.literal('clock-started'), member: id }),
  z.object({
    type: z.literal('hosted'),
    member: id,
    meanwhile: z.boolean().optional(),
    /** The owner's page is open, and they did not answer a nudge. */
    idle: z.boolean().optional(),
  }),
  z.object({ type: z.literal('shuffled'), seats: z.array(id) }),
  z.object({
    type: z.literal('configured'),
    game: z.string(),
    options: z.unknown(),
    turnSeconds: z.number().nullable(),
    hasLongClock,
    /** How many the game seats. An entry without it is from when every game was at version 1. */
    maxSeats: z.int().optional(),
    /** Whether those who lose their seats by it get them back when there is room. */
    benches: z.boolean().optional(),
    announces,
  }),
  z.object({ type: z.literal('muted'), member: id, muted: z.boolean(), hushes }),
  z.object({ type: z.literal('badged'), member: id, badge: badgeSchema.nullable() }),
  z.object({ type: z.literal('locked'), locked: z.boolean() }),
  z.object({ type: z.literal('covered'), members: z.array(id) }),
  z.object({ type: z.literal('pass-issued'), member: id, passHash: z.string(), own: z.boolean() }),
  z.object({ type: z.literal('pass-claimed'), member: id, tokenHash: z.string() }),
  z.object({ type: z.literal('seat-requested'), member: id, tokenHash: z.string() }),
  z.object({ type: z.literal('request-answered'), member: id, granted: z.boolean() }),
  z.object({ type: z.literal('contributed'), member: id, bytes: z.string() }),
  z.object({
    type: z.literal('said'),
    member: id,
    text: z.string(),
    phrase: z.string().optional(),
    organiser,
  }),
  z.object({ type: z.literal('unsaid'), member: id, at: z.number() }),
  z.object({
    type: z.literal('started'),
    rulesVersion: z.int(),
    /** Of a game from outside. */
    edition: z.string().optional(),
    /** As that version reads the room's options. An entry without them takes the room's as they stand. */
    options: z.unknown().optional(),
    nextSecret: z.string(),
    forNewcomer: z.literal(true).optional(),
  }),
  z.object({ type: z.literal('moved'), seat: z.int(), move: z.unknown() }),
  z.object({
    type: z.enum(['paused', 'resumed']),
    /** What was left on the timer. An entry without it leaves that to be worked out from the entries' times. */
    leftMs: z.number().optional(),
  }),
  /** The long clock is given back the time in which no server was running. */
  z.object({ type: z.literal('clock-set'), leftMs: z.number() }),
  /** One that is `spoiled` could not go on, because its game kept throwing errors. */
  z.object({ type: z.literal('abandoned'), spoiled: z.literal(true).optional() }),
  z.object({ type: z.enum(['timed-out', 'woke', 'reminded', 'season-begun']) }),
]);

/** Something that has been decided. All of a room follows from its events, their order and their times. */
export type RoomEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends RoomEvent['type']> = RoomEvent & { type: Type };
export type NewBot = z.infer<typeof bot>;
export type RoomSettings = z.infer<typeof settings>;
export type Directive = z.infer<typeof directive>;
export type TableOf = z.infer<typeof table>;
export type Departure = z.infer<typeof departure>;

export type RoomEntry = Entry<RoomEvent>;
