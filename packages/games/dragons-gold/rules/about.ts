import type { About } from '@tableside/rules';
import type { Options } from './model.ts';
import { PHRASES, REPLIES } from './phrases.ts';

export const about: About<Options> = {
  id: 'dragons-gold',
  name: "Dragon's Gold",
  seats: { min: 3, max: 6 },
  defaults: { negotiationSeconds: 60, cards: true, market: true },
  phrases: { ...PHRASES, ...REPLIES },
};
