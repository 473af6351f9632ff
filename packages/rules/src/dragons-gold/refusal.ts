import { illegal, type Refusal, type Seat } from '../game.ts';
import { at } from '../lists.ts';
import { cardTarget, cardTiming } from './card-refusal.ts';
import { findOffer } from './market.ts';
import { MAX_OFFERS_PER_PAIR, type Move, type MoveOf, type Place, type View } from './model.ts';
import { stonesAt, treasureOf } from './split.ts';
import { countOf, holds, plus, sizeOf } from './stones.ts';

type Fault = string | undefined;

function placing(view: View, seat: Seat, { adventurer, dragon }: MoveOf<'place'>): Fault {
  if (view.step !== 'place' || view.turn !== seat) return 'It is not your turn to place.';
  const readiness = at(view.players, seat).adventurers[adventurer];
  if (readiness !== 'active') return `Your ${adventurer} is ${readiness}.`;
  return view.dragons[dragon] ? undefined : 'There is no dragon there.';
}

function negotiating({ negotiation }: View, seat: Seat, move: MoveOf<'shift' | 'propose' | 'agree'>): Fault {
  if (!negotiation) return 'No treasure is being divided.';
  const { seats, shares } = negotiation;
  if (!seats.includes(seat)) return 'Only the attackers divide this treasure.';
  const outside = (place: Place): boolean => place !== 'pile' && !seats.includes(place);
  if (move.type === 'shift') {
    if (outside(move.from) || outside(move.to)) return 'Only the attackers can have a share.';
    if (move.from === move.to) return 'The stone is already there.';
    const enough = countOf(stonesAt(negotiation, move.from), move.colour) >= (move.count ?? 1);
    return enough ? undefined : `There are not enough ${move.colour} stones there.`;
  }
  if (move.type === 'propose') {
    if (move.shares.length > shares.length) return 'There are more shares than players.';
    if (move.shares.some((share, to) => outside(to) && sizeOf(share) > 0))
      return 'Only the attackers can have a share.';
    return holds(treasureOf(negotiation), plus(...move.shares))
      ? undefined
      : 'The treasure does not hold those stones.';
  }
  return undefined;
}

function stealing({ theft, turn }: View, seat: Seat, move: MoveOf<'rob' | 'take' | 'pass'>): Fault {
  if (!theft || turn !== seat) return 'It is not your turn to steal.';
  if (move.type === 'take') {
    if (!theft.seen) return 'Choose who to rob first.';
    return countOf(theft.seen, move.colour) > 0 ? undefined : `That hoard has no ${move.colour} stone.`;
  }
  if (theft.seen) return 'You have seen the hoard, so you must take a stone.';
  return move.type === 'pass' || theft.victims.includes(move.victim)
    ? undefined
    : 'You cannot rob that player.';
}

/** G16: an offer may ask for what the other lacks, since refusing it would give their hoard away. */
function trading(
  { market, hoard, players }: View,
  seat: Seat,
  move: MoveOf<'offer' | 'accept' | 'withdraw'>,
): Fault {
  if (!market || !hoard) return 'The market is not open.';
  if (move.type === 'offer') {
    if (move.to === seat || move.to >= players.length) return 'Choose another player to trade with.';
    if (sizeOf(move.give) + sizeOf(move.want) === 0) return 'An offer needs at least one stone.';
    if (!holds(hoard, move.give)) return 'You do not hold the stones that you offer.';
    const open = market.offers.filter((offer) => offer.to === move.to).length;
    return open < MAX_OFFERS_PER_PAIR
      ? undefined
      : `You have ${open} open offers to that player. Withdraw one first.`;
  }
  const offer = findOffer(market.offers, seat, move);
  if (!offer) return 'That offer is no longer open.';
  if (move.type === 'withdraw') return undefined;
  if (offer.from === seat) return 'You cannot accept your own offer.';
  return holds(hoard, offer.want) ? undefined : 'You do not hold the stones that they want.';
}

function faultOf(view: View, seat: Seat, move: Move): Fault {
  if (view.step === 'over') return 'The game is over.';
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
      return view.step === 'market' ? undefined : 'You can only pass on a theft or at the market.';
  }
}

export function refusal(view: View, seat: Seat, move: Move): Refusal | undefined {
  if (move.type === 'agree' && view.negotiation && move.deal !== view.negotiation.deal) {
    return { code: 'stale', message: 'The split has changed. Look again before you agree.' };
  }
  const fault = faultOf(view, seat, move);
  return fault === undefined ? undefined : illegal(fault);
}
