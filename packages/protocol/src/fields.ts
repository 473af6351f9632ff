// The fields that several requests share.
import { problemsOf, refusedAs } from '@tableside/rules';
import { LIMITS } from './limits.ts';
import { fits, isVisible, tidy } from './text.ts';
import * as z from 'zod';

const problem = problemsOf({
  invalid: {
    'name-empty': 'A name needs at least one visible character.',
    'name-too-long': 'A name can have at most {limit} characters.',
    'message-empty': 'A message needs at least one visible character.',
    'message-too-long': 'A message can have at most {limit} characters.',
    'message-too-large': 'A message can take at most {limit} bytes. Use fewer emoji.',
  },
});

export const line = (what: 'name' | 'message', limit: number): z.ZodString =>
  z
    .string(`A ${what} must be text.`)
    .overwrite(tidy)
    .refine(isVisible, refusedAs(problem(`${what}-empty`)))
    .refine((text) => fits(text, limit), refusedAs(problem(`${what}-too-long`, { limit })));

export const name = line('name', LIMITS.nameLength);
export const roomName = line('name', LIMITS.roomNameLength);
export const game = z.string('Say which game, by its id.').max(64);
export const key = z.string().min(1).max(256);
export const pass = z.string().min(22).max(128);
/** One that was cut short is just a wrong one. */
export const shownPass = z.string().min(1).max(128);
export const person = z.string("Give a device's token as the person.").max(256);
export const commitment = z.string().max(64);
export const bytes = z.string().regex(/^[0-9a-f]{2,64}$/);
export const createKey = z.string().max(1024);
export const turnSeconds = z
  .int('A turn clock is 5 to 3600 whole seconds, or null.')
  .min(LIMITS.turnSeconds.min)
  .max(LIMITS.turnSeconds.max)
  .nullable();
export const roomsTurnSeconds = z
  .int('A turn clock is 5 to 3600 whole seconds, up to 604800 in an unhurried room, or null.')
  .min(LIMITS.turnSeconds.min)
  .max(LIMITS.longTurnSeconds.max)
  .nullable();
export const body = 'Send a JSON object, with the content type application/json.';
export const tooLarge = refusedAs(problem('message-too-large', { limit: LIMITS.chatBytes }));
