import { problemsOf, refusedAs } from '@tableside/rules/basics';
import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { bytesOf, fits, isVisible, tidy } from './text.ts';

const problem = problemsOf({
  invalid: {
    'name-empty': 'A name needs at least one visible character.',
    'name-too-long': 'A name can have at most {limit} characters.',
    'message-empty': 'A message needs at least one visible character.',
    'message-too-long': 'A message can have at most {limit} characters.',
    'message-too-large': 'A message can take at most {limit} bytes. Use fewer emoji.',
  },
});

const line = (what: 'name' | 'message', limit: number): z.ZodString =>
  z
    .string(`A ${what} must be text.`)
    .overwrite(tidy)
    .refine(isVisible, refusedAs(problem(`${what}-empty`)))
    .refine((text) => fits(text, limit), refusedAs(problem(`${what}-too-long`, { limit })));

const name = line('name', LIMITS.nameLength);
const game = z.string('Say which game, by its id.').max(64);
const member = z.string().max(64);
const key = z.string().min(1).max(256);
const pass = z.string().min(22).max(128);
const id = z
  .string(`A command needs an id of 1 to ${LIMITS.commandIdLength} characters.`)
  .min(1)
  .max(LIMITS.commandIdLength);
const invite = z.string().max(256);
const roomName = line('name', LIMITS.roomNameLength);
const turnSeconds = z.int('A turn clock is 5 to 3600 whole seconds, or null.').min(5).max(3600).nullable();
const keepResults = z.boolean().optional();
const body = 'Send a JSON object, with the content type application/json.';

export const levelSchema = z.enum(['easy', 'strong']);

export const createRoomSchema = z.object(
  {
    game,
    name,
    options: z.unknown().optional(),
    private: z.boolean().optional(),
    unhurried: z.boolean().optional(),
    roomName: roomName.optional(),
    createKey: z.string().max(1024).optional(),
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
  },
  body,
);
export const claimSchema = z.object({ pass, key: key.optional() }, body);
export const seatRequestSchema = z.object({ member, key: key.optional(), invite: invite.optional() }, body);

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
      text: line('message', LIMITS.chatLength).refine(
        (text) => bytesOf(text) <= LIMITS.chatBytes,
        refusedAs(problem('message-too-large', { limit: LIMITS.chatBytes })),
      ),
      phrase: z
        .string()
        .regex(/^[a-z-]{1,32}$/)
        .optional(),
    }),
    command('start', {}),
    command('abandon', {}),
    command('pause', {}),
    command('resume', {}),
    command('configure', {
      game: game.optional(),
      options: z.unknown().optional(),
      turnSeconds: turnSeconds.optional(),
    }),
    command('set-room', {
      name: roomName.nullable().optional(),
      private: z.boolean().optional(),
      unhurried: z.boolean().optional(),
      turnSeconds: turnSeconds.optional(),
    }),
    command('renew-invite', {}),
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
    command('cover', { member }),
    command('return', {}),
    command('issue-pass', { pass, member: member.optional() }),
    command('answer-request', { request: z.string().max(64), granted: z.boolean() }),
    command('entropy', { commitment: z.string().max(64), bytes: z.string().regex(/^[0-9a-f]{2,64}$/) }),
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
