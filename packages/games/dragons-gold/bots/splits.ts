// Ways to change a split, each by as few stones as will do.
import { at, best, type Seat } from '@tableside/rules';
import {
  coloursOf,
  listOf,
  minus,
  plus,
  roughWorth,
  stonesOf,
  type Colour,
  type Stones,
} from '../rules/index.ts';
import { NEARLY, type Deal } from './deal.ts';
import type { Appraisal } from './worth.ts';

export function moved(shares: Stones[], colour: Colour, from: Seat, to: Seat): Stones[] {
  const stone = stonesOf(colour);
  return shares.with(from, minus(at(shares, from), stone)).with(to, plus(at(shares, to), stone));
}

/** The splits in which the seat gets one of these stones from another, for nothing or for one of its own. */
export function exchanges(
  shares: Stones[],
  seat: Seat,
  other: Seat,
  wanted = coloursOf(at(shares, other)),
): Stones[][] {
  return wanted.flatMap((colour) => {
    const taken = moved(shares, colour, other, seat);
    const given = coloursOf(at(shares, seat)).filter((own) => own !== colour);
    return [taken, ...given.map((own) => moved(taken, own, seat, other))];
  });
}

/** The fair split, with stones exchanged for ones that the seat likes better while everyone else stays fairly served. */
export function toTaste(deal: Deal, seat: Seat, worth: Appraisal): Stones[] {
  const others = deal.negotiation.seats.filter((other) => other !== seat);
  const liking = (shares: Stones[]): number => worth(at(shares, seat));
  let shares = deal.fairShares;
  for (;;) {
    const fairOnes = others.flatMap((other) =>
      exchanges(shares, seat, other).filter(
        (each) => deal.has(other, NEARLY, each) && deal.has(seat, NEARLY, each),
      ),
    );
    const [better] = best(fairOnes, liking);
    if (!better || liking(better) <= liking(shares) + 0.1) return shares;
    shares = better;
  }
}

/** Hands out what is left in the pile to whoever is shortest, and leaves the stones that someone has placed. */
function filled(deal: Deal): Stones[] {
  const { pile, seats } = deal.negotiation;
  const dearestFirst = listOf(pile).sort((a, b) => roughWorth(stonesOf(b)) - roughWorth(stonesOf(a)));
  return dearestFirst.reduce((shares, colour) => {
    const seat = at(
      best(seats, (each) => -deal.surplus(each, shares)),
      0,
    );
    return shares.with(seat, plus(at(shares, seat), stonesOf(colour)));
  }, deal.negotiation.shares);
}

/** Takes stones from those with too much until each seat has its part, or else starts again from the fair split. */
export function mended(deal: Deal, partFor: (seat: Seat) => number): Stones[] {
  const { seats } = deal.negotiation;
  let shares = filled(deal);
  for (;;) {
    const short = seats.find((seat) => !deal.has(seat, partFor(seat), shares));
    if (short === undefined) return shares;
    const spared = seats.flatMap((from) =>
      coloursOf(at(shares, from))
        .map((colour) => moved(shares, colour, from, short))
        .filter((each) => from !== short && deal.has(from, NEARLY, each)),
    );
    const [closest] = best(spared, (each) => -Math.abs(deal.surplus(short, each)));
    if (!closest) return deal.fairShares;
    shares = closest;
  }
}
