import * as z from 'zod';
import { about } from './about.ts';
import type { Move, Options } from './model.ts';
import { ADVENTURERS, CARDS, LAIRS } from './pieces.ts';
import { COLOURS, FULL_BAG, sizeOf } from './stones.ts';

const { seats, defaults } = about;

const seat = z
  .int()
  .min(0)
  .max(seats.max - 1);
const lair = z
  .int()
  .min(0)
  .max(LAIRS - 1);
const place = z.union([seat, z.literal('pile')], 'expected a seat or "pile"');
const colour = z.enum(COLOURS);
const adventurer = z.enum(ADVENTURERS);
const count = z.int().min(0).max(sizeOf(FULL_BAG));
const stones = z.partialRecord(colour, count);

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  negotiationSeconds: z
    .int('A negotiation lasts 10 to 300 whole seconds.')
    .min(10)
    .max(300)
    .default(defaults.negotiationSeconds),
  cards: z.boolean().default(defaults.cards),
  market: z.boolean().default(defaults.market),
});

export const moveSchema: z.ZodType<Move> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('place'), adventurer, dragon: lair }),
  z.object({ type: z.literal('shift'), colour, from: place, to: place, count: count.min(1).optional() }),
  z.object({ type: z.literal('propose'), shares: z.array(stones).max(seats.max) }),
  z.object({ type: z.literal('agree'), deal: z.int() }),
  z.object({ type: z.literal('rob'), victim: seat }),
  z.object({ type: z.literal('take'), colour }),
  z.object({ type: z.literal('offer'), to: seat, give: stones, want: stones }),
  z.object({ type: z.literal('accept'), with: seat, offer: z.int() }),
  z.object({ type: z.literal('withdraw'), with: seat, offer: z.int() }),
  z.object({
    type: z.literal('card'),
    card: z.enum(CARDS),
    adventurer: adventurer.optional(),
    dragon: lair.optional(),
    dragons: z.tuple([lair, lair]).optional(),
    colour: colour.optional(),
  }),
  z.object({ type: z.literal('pass') }),
]);
