import { range, type Random, type Seat } from '@tableside/rules';
import { coloursOf, GEMS, holds, roughWorth, stonesOf, type Move, type View } from '../rules/index.ts';
import type { Appraisal } from './worth.ts';

const OFFERS = 2;

/** Answers every offer, makes a couple of its own, and passes. */
export function trade(
  { market, hoard, players }: View,
  seat: Seat,
  worth: Appraisal,
  random: Random,
): Move | undefined {
  if (!market || !hoard) return undefined;
  const offer = market.offers.find(({ to }) => to === seat);
  if (offer) {
    const good = holds(hoard, offer.want) && worth(offer.give, offer.want) > 0;
    return { type: good ? 'accept' : 'withdraw', with: offer.from, offer: offer.id };
  }
  if (market.passed.includes(seat)) return undefined;
  const swaps = coloursOf(hoard).flatMap((held) =>
    GEMS.map((gem) => ({ give: stonesOf(held), want: stonesOf(gem) })),
  );
  const tempting = swaps.filter(
    ({ give, want }) => worth(want, give) > 0 && roughWorth(give) >= roughWorth(want),
  );
  const others = range(players.length).filter(
    (other) => other !== seat && !market.offers.some(({ to }) => to === other),
  );
  if (tempting.length === 0 || market.made >= OFFERS || others.length === 0) return { type: 'pass' };
  return { type: 'offer', to: random.pick(others), ...random.pick(tempting) };
}
