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

export type Profile = z.infer<typeof profileSchema>;
export type Adoption = z.infer<typeof adoptionSchema>;
export type NewDevice = z.infer<typeof newDeviceSchema>;
