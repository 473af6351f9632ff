import * as z from 'zod';
import { BADGES } from './badges.ts';
import { body, key, name, person, shownPass } from './fields.ts';
import { LIMITS } from './limits.ts';

export const badgeSchema = z.enum(BADGES, `The badges are ${BADGES.join(', ')}.`);

export const profileSchema = z.object(
  {
    name: name.optional(),
    badge: badgeSchema.nullable().optional(),
    held: z.array(z.string().max(256)).max(LIMITS.heldTokens).optional(),
  },
  body,
);
export const adoptionSchema = z.object(
  {
    code: z.string('Say where, by its code.').max(64),
    token: z.string('Give the token of the place.').max(256),
  },
  body,
);
export const passCheckSchema = z.object({ pass: shownPass }, body);
export const newDeviceSchema = z
  .object(
    {
      recovery: z.string().max(256).optional(),
      pass: shownPass.optional(),
      key: key.optional(),
      person: person.optional(),
    },
    body,
  )
  .refine(
    (given) => (given.recovery === undefined) !== (given.pass === undefined),
    'Give a recovery code or a pass.',
  );

/** Browsers write a key in base64url. Programs often pad it, or use plain base64. */
const pushKey = (length: number): z.ZodString =>
  z
    .string("A subscription needs its keys, p256dh and auth, as the browser's toJSON() gives them.")
    .overwrite((typed) => typed.replace(/=+$/, '').replaceAll('+', '-').replaceAll('/', '_'))
    .length(length)
    .regex(/^[\w-]+$/);

export const subscriptionSchema = z.object(
  {
    endpoint: z
      .url({ protocol: /^https$/, error: "A subscription's endpoint is an https:// URL." })
      .max(2048),
    keys: z.object({ p256dh: pushKey(87), auth: pushKey(22) }),
  },
  body,
);

export type Subscription = z.infer<typeof subscriptionSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type Adoption = z.infer<typeof adoptionSchema>;
export type NewDevice = z.infer<typeof newDeviceSchema>;
