import { at, type Problem, type Seat } from '@tableside/rules';
import { cardTarget, cardTiming } from './card-refusal.ts';
import { findOffer } from './market.ts';
import { MAX_OFFERS_PER_PAIR, type Move, type MoveOf, type Place, type View } from './model.ts';
import { problem } from './problems.ts';
import { stonesAt, treasureOf } from './split.ts';
import { countOf, holds, plus, sizeOf } from './stones.ts';

function placing(view: View, seat: Seat, { adventurer, dragon }: MoveOf<'place'>): Problem | undefined {
  if (view.step !== 'place' || view.turn !== seat) return problem('not-placing');
  const readiness = at(view.players, seat).adventurers[adventurer];
  if (readiness !== 'active') return problem('not-ready', { adventurer, readiness });
  return view.dragons[dragon] ? undefined : problem('no-dragon');
}

function negotiating(
  { negotiation }: View,
  seat: Seat,
  move: MoveOf<'shift' | 'propose' | 'agree'>,
): Problem | undefined {
  if (!negotiation) return problem('no-treasure');
  const { seats, shares } = negotiation;
  if (!seats.includes(seat)) return problem('not-attacker');
  const outside = (place: Place): boolean => place !== 'pile' && !seats.includes(place);
  if (move.type === 'shift') {
    if (outside(move.from) || outside(move.to)) return problem('share-for-outsider');
    if (move.from === move.to) return problem('already-there');
    const enough = countOf(stonesAt(negotiation, move.from), move.colour) >= (move.count ?? 1);
    return enough ? undefined : problem('too-few-stones', { colour: move.colour });
  }
  if (move.type === 'propose') {
    if (move.shares.length > shares.length) return problem('too-many-shares');
    if (move.shares.some((share, to) => outside(to) && sizeOf(share) > 0))
      return problem('share-for-outsider');
    return holds(treasureOf(negotiation), plus(...move.shares)) ? undefined : problem('not-in-treasure');
  }
  return undefined;
}

function stealing(
  { theft, turn }: View,
  seat: Seat,
  move: MoveOf<'rob' | 'take' | 'pass'>,
): Problem | undefined {
  if (!theft || turn !== seat) return problem('not-stealing');
  if (move.type === 'take') {
    if (!theft.seen) return problem('rob-first');
    return countOf(theft.seen, move.colour) > 0
      ? undefined
      : problem('not-in-hoard', { colour: move.colour });
  }
  if (theft.seen) return problem('must-take');
  return move.type === 'pass' || theft.victims.includes(move.victim) ? undefined : problem('cannot-rob');
}

/** An offer may ask for what the other lacks, since refusing it would give their hoard away (G16). */
function trading(
  { market, hoard, players }: View,
  seat: Seat,
  move: MoveOf<'offer' | 'accept' | 'withdraw'>,
): Problem | undefined {
  if (!market || !hoard) return problem('market-closed');
  if (move.type === 'offer') {
    if (move.to === seat || move.to >= players.length) return problem('choose-partner');
    if (sizeOf(move.give) + sizeOf(move.want) === 0) return problem('empty-offer');
    if (!holds(hoard, move.give)) return problem('cannot-give');
    const open = market.offers.filter((offer) => offer.to === move.to).length;
    return open < MAX_OFFERS_PER_PAIR ? undefined : problem('too-many-offers', { open });
  }
  const offer = findOffer(market.offers, seat, move);
  if (!offer) return problem('offer-gone');
  if (move.type === 'withdraw') return undefined;
  if (offer.from === seat) return problem('own-offer');
  return holds(hoard, offer.want) ? undefined : problem('cannot-pay');
}

export function refusal(view: View, seat: Seat, move: Move): Problem | undefined {
  if (move.type === 'agree' && view.negotiation && move.deal !== view.negotiation.deal)
    return problem('split-changed');
  if (view.step === 'over') return problem('over');
  switch (move.type) {
    case 'place':
      return placing(view, seat, move);
    case 'shift':
    case 'propose':
    case 'agree':
      return negotiating(view, seat, move);
    case 'rob':
    case 'take':
      return stealing(view, seat, move);
    case 'offer':
    case 'accept':
    case 'withdraw':
      return trading(view, seat, move);
    case 'card':
      return cardTiming(view, seat, move.card) ?? cardTarget(view, seat, move);
    case 'pass':
      if (view.step === 'steal') return stealing(view, seat, move);
      return view.step === 'market' ? undefined : problem('cannot-pass');
  }
}
