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
  tooLarge,
  roomsTurnSeconds,
  shownPass,
} from './fields.ts';
import { LIMITS } from './limits.ts';
import { badgeSchema } from './people-schemas.ts';
import { bytesOf } from './text.ts';

const member = z.string().max(64);
const id = z
  .string(`A command needs an id of 1 to ${LIMITS.commandIdLength} characters.`)
  .min(1)
  .max(LIMITS.commandIdLength);
const invite = z.string().max(256);
/** Whose the place will be. A guest is another player, who shares that person's device. */
const owner = { person: person.optional(), guest: z.boolean().optional() };
const keepResults = z.boolean().optional();

export const levelSchema = z.enum(['easy', 'strong']);

export const createRoomSchema = z.object(
  {
    game,
    name,
    options: z.unknown().optional(),
    private: z.boolean().optional(),
    unhurried: z.boolean().optional(),
    roomName: roomName.optional(),
    key: key.optional(),
    createKey: createKey.optional(),
    person: person.optional(),
  },
  body,
);
export const joinSchema = z.object(
  {
    name,
    role: z.enum(['player', 'spectator']).optional(),
    key: key.optional(),
    bot: z.boolean().optional(),
    invite: invite.optional(),
    ...owner,
  },
  body,
);
export const claimSchema = z.object({ pass: shownPass, key: key.optional(), ...owner }, body);
/** What is shown to see a room as it goes on. With `view`, a member is shown only what spectators are. */
export const credentialsSchema = z.object(
  { token: z.string().optional(), invite: invite.optional(), view: z.literal('public').optional() },
  body,
);
export type Credentials = z.infer<typeof credentialsSchema>;
export const seatRequestSchema = z.object(
  { member, key: key.optional(), invite: invite.optional(), ...owner },
  body,
);

const command = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ id: typeof id; type: z.ZodLiteral<Type> } & Shape> =>
  z.object({ id, type: z.literal(type), ...shape });

export const commandSchema = z.discriminatedUnion(
  'type',
  [
    command('move', { phase: z.int(), move: z.unknown() }),
    command('chat', {
      text: line('message', LIMITS.chatLength).refine((text) => bytesOf(text) <= LIMITS.chatBytes, tooLarge),
      phrase: z
        .string()
        .regex(/^[a-z-]{1,32}$/)
        .optional(),
    }),
    command('set-name', { name }),
    command('set-badge', { badge: badgeSchema.nullable() }),
    command('start', { newcomer: z.boolean().optional() }),
    command('abandon', {}),
    command('pause', {}),
    command('resume', {}),
    command('configure', {
      game: game.optional(),
      options: z.unknown().optional(),
      turnSeconds: roomsTurnSeconds.optional(),
    }),
    command('set-room', {
      name: roomName.nullable().optional(),
      private: z.boolean().optional(),
      unhurried: z.boolean().optional(),
      turnSeconds: roomsTurnSeconds.optional(),
    }),
    command('renew-invite', {}),
    command('new-season', {}),
    command('add-bot', { level: levelSchema.optional() }),
    command('remove', { member, keepResults }),
    command('readmit', { member }),
    command('sit', { member: member.optional() }),
    command('stand', { member: member.optional(), keepResults }),
    command('shuffle', {}),
    command('mute', { member, muted: z.boolean() }),
    command('lock', { locked: z.boolean() }),
    command('make-host', { member }),
    command('nudge', { member }),
    command('here', {}),
    command('stand-in', {}),
    command('start-clock', { phase: z.int() }),
    command('cover', { member }),
    command('return', {}),
    command('issue-pass', { pass, member: member.optional() }),
    command('answer-request', { request: z.string().max(64), granted: z.boolean() }),
    command('entropy', { commitment, bytes }),
  ],
  'A command is an object with an id and a known type.',
);

export type Level = z.infer<typeof levelSchema>;
export type CreateRoom = z.infer<typeof createRoomSchema>;
export type Join = z.infer<typeof joinSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type SeatRequest = z.infer<typeof seatRequestSchema>;
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** A command before the client has given it an id. */
export type Order<C = Command> = C extends Command ? Omit<C, 'id'> : never;
