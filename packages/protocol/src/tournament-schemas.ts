import * as z from 'zod';
import {
  body,
  bytes,
  commitment,
  createKey,
  game,
  key,
  line,
  name,
  pass,
  person,
  roomName,
  turnSeconds,
} from './fields.ts';
import { LIMITS } from './limits.ts';

const rounds = z.int(`A tournament has 1 to ${LIMITS.rounds} rounds.`).min(1).max(LIMITS.rounds);
const entrant = z.string('Say which entrant, by their id.').max(64);
const table = z.string("Say which table, by its room's code.").max(64);

export const seatingSchema = z.enum(['mixed', 'standing'], 'The seating is "mixed" or "standing".');
export const chatRuleSchema = z.enum(['open', 'phrases', 'off'], 'The chat is "open", "phrases" or "off".');

/** What keeps order in a class. */
const conduct = {
  chat: chatRuleSchema.optional(),
  visitors: z.boolean().optional(),
  friendlyNames: z
    .string('Give the language of friendly names, such as "en", or null.')
    .regex(/^[a-z]{2,3}$/)
    .nullable()
    .optional(),
};

export const createTournamentSchema = z.object(
  {
    name: roomName,
    game,
    options: z.unknown().optional(),
    rounds,
    seating: seatingSchema.optional(),
    ...conduct,
    key: key.optional(),
    createKey: createKey.optional(),
    person: person.optional(),
  },
  body,
);
export const nextEventSchema = z.object(
  {
    name: roomName.optional(),
    newSeason: z.boolean().optional(),
    key: key.optional(),
    createKey: createKey.optional(),
    person: person.optional(),
  },
  body,
);
export const entropySchema = z.object({ commitment, bytes }, body);
export const enrolmentSchema = z.object(
  { name: name.optional(), key: key.optional(), bot: z.boolean().optional(), person: person.optional() },
  body,
);
export const placeRequestSchema = z.object({ entrant, key: key.optional(), person: person.optional() }, body);
export const roundSchema = z.object({ round: z.int('Say which round, by its number from 1.').min(1) }, body);

const command = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> => z.object({ type: z.literal(type), ...shape });

export const tournamentCommandSchema = z.discriminatedUnion(
  'type',
  [
    command('set', {
      rounds: rounds.optional(),
      seating: seatingSchema.optional(),
      paused: z.boolean().optional(),
      turnSeconds: turnSeconds.optional(),
      approval: z.boolean().optional(),
      ...conduct,
    }),
    command('announce', { text: line('message', LIMITS.noticeLength).nullable() }),
    command('admit', { entrant }),
    command('withdraw', { entrant: entrant.optional() }),
    command('rename', { entrant, name: name.optional() }),
    command('mute', { entrant, muted: z.boolean() }),
    command('recognise', { entrant, regular: z.string().max(64).nullable() }),
    command('reseat', { entrant, table }),
    command('answer-request', { request: z.string().max(64), granted: z.boolean() }),
    command('finish-table', { table }),
    command('issue-pass', { pass }),
    command('end', {}),
  ],
  'A command is an object with a known type.',
);

const member = z.string('Say which member, by their id.').max(64);

/** What an organiser does at one table. */
export const tableCommandSchema = z.discriminatedUnion(
  'type',
  [
    command('join', { name }),
    command('take-down', { member, at: z.number('Say which line, by its time.') }),
    command('mute', { member, muted: z.boolean() }),
  ],
  'A command is an object with a known type.',
);

export type ChatRule = z.infer<typeof chatRuleSchema>;
export type NextEvent = z.infer<typeof nextEventSchema>;
export type Entropy = z.infer<typeof entropySchema>;
export type TableCommand = z.infer<typeof tableCommandSchema>;
export type Seating = z.infer<typeof seatingSchema>;
export type CreateTournament = z.infer<typeof createTournamentSchema>;
export type Enrolment = z.infer<typeof enrolmentSchema>;
export type PlaceRequest = z.infer<typeof placeRequestSchema>;
export type TournamentCommand = z.infer<typeof tournamentCommandSchema>;
