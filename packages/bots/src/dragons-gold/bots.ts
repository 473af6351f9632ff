import type { Random, Seat } from '@tableside/rules';
import { randomMove, type Move, type View } from '@tableside/rules/dragons-gold';
import type { Bots } from '../bots.ts';
import { bargain, type Temper } from './bargain.ts';
import { placeWell, stealWell } from './place.ts';
import { trade } from './trade.ts';
import { appraiser } from './worth.ts';

function play(view: View, seat: Seat, temper: Temper, random: Random): Move | undefined {
  const worth = appraiser(view);
  if (view.negotiation) return bargain(view, seat, temper, worth);
  if (view.market) return trade(view, seat, worth, random);
  if (view.turn !== seat) return undefined;
  return view.theft ? stealWell(view, worth) : placeWell(view, seat, worth);
}

export const dragonsGoldBots: Bots<View, Move> = {
  easy: (view, seat, random) =>
    view.step === 'place' && random.chance(0.6)
      ? randomMove(view, seat, random)
      : play(view, seat, { greed: 1, patience: 1 }, random),
  strong: (view, seat, random) => play(view, seat, { greed: 1.25, patience: 3 }, random),
  pace({ negotiation, options }) {
    // A short timer leaves no room for a leisurely pace.
    const haste = Math.min(1, options.negotiationSeconds / 40);
    return negotiation ? 2.5 * haste : 1.6;
  },
};
