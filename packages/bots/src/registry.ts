import type { Bots } from './bots.ts';
import { deepSeaBots } from './deep-sea/bots.ts';
import { dotsBots } from './dots/bots.ts';
import { dragonsGoldBots } from './dragons-gold/bots.ts';

/** By game id. */
export const bots: Record<string, Bots> = {
  dots: dotsBots,
  'deep-sea': deepSeaBots,
  'dragons-gold': dragonsGoldBots,
};
