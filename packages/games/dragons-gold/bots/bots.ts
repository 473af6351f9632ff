import type { Bot, Bots } from '@tableside/rules';
import { randomMove, type Move, type View } from '../rules/index.ts';
import { Bargain, type Temper } from './bargain.ts';
import { NEARLY } from './deal.ts';
import { recall } from './memory.ts';
import { opponents } from './opponents.ts';
import { playOutsideDeals } from './place.ts';
import { dealRates } from './rates.ts';
import { appraiser } from './worth.ts';

/** A bot of this temper, which places at random this often. */
const botOf =
  (temper: Temper, carelessness: number): Bot<View, Move> =>
  (view, seat, random, setting = {}) => {
    const { negotiation, kill, step, turn } = view;
    const memory = recall(view, setting.notes);
    if (negotiation && kill) {
      if (!negotiation.seats.includes(seat)) return undefined;
      const worth = appraiser(view);
      return new Bargain({
        view: { ...view, negotiation, kill },
        seat,
        temper,
        worth,
        memory,
        setting,
      }).act();
    }
    const isCareless = step === 'place' && turn === seat && random.chance(carelessness);
    return isCareless ? randomMove(view, seat, random) : playOutsideDeals(view, seat, random, memory);
  };

export const bots: Bots<View, Move> = {
  easy: botOf({ content: 0.75, floor: 0.5, choosy: false }, 0.6),
  strong: botOf({ content: NEARLY, floor: 0.65, choosy: true }, 0),
  pace({ negotiation, options }, bots) {
    if (!negotiation) return 1.6;
    // A short timer leaves no room for a leisurely pace.
    const haste = Math.min(1, options.negotiationSeconds / 40);
    const amongBots = negotiation.seats.every((seat) => bots.includes(seat));
    if (!amongBots) return (negotiation.agreed.length > 0 ? 1.2 : 2.5) * haste;
    return (negotiation.agreed.length > 0 ? 0.6 : 1.5) * haste;
  },
  baselines: opponents,
  rates: dealRates,
};
