// What the coach would do now, among the moves that one press can make.
import { at, best, type Seat } from '@tableside/rules';
import { fairSplit, holds, placements, sizeOf, stonesOf, type Move, type View } from '../rules/index.ts';
import { promise, stealWell } from './place.ts';
import { appraiser } from './worth.ts';

/** It does not quarrel over less than this, in points. */
const TRIFLE = 1;

export interface Advice {
  move: Move;
  /** To the hoard, in points: of the move, and of not making it. */
  worth?: number;
  otherWorth?: number;
}

export function suggest(view: View, seat: Seat): Advice | undefined {
  const { negotiation, kill, market, theft, hoard, players } = view;
  const worthOf = appraiser(view);
  if (negotiation && kill) {
    const shares = fairSplit(negotiation, kill);
    const [now, fair] = [worthOf(at(negotiation.shares, seat)), worthOf(at(shares, seat))];
    return sizeOf(negotiation.pile) === 0 && now >= fair - TRIFLE
      ? { move: { type: 'agree', deal: negotiation.deal }, worth: now, otherWorth: fair }
      : { move: { type: 'propose', shares }, worth: fair, otherWorth: now };
  }
  if (market) {
    const offer = market.offers.find(({ to }) => to === seat);
    if (!offer) return { move: { type: 'pass' } };
    const isGood = holds(hoard ?? {}, offer.want) && worthOf(offer.give, offer.want) > 0;
    return { move: { type: isGood ? 'accept' : 'withdraw', with: offer.from, offer: offer.id } };
  }
  const move = theft
    ? stealWell(
        view,
        worthOf,
        players.map(() => 0),
      )
    : best(placements(view, seat), (each) => promise(view, seat, each, worthOf))[0];
  return move && { move, worth: move.type === 'take' ? worthOf(stonesOf(move.colour)) : undefined };
}
