import { at, range, type Random, type Seat } from '@tableside/rules';
import { cardMoves } from './card-refusal.ts';
import type { Move, MoveOf, Negotiation, Place, View } from './model.ts';
import { ADVENTURERS } from './pieces.ts';
import { refusal } from './refusal.ts';
import { stonesAt, treasureOf } from './split.ts';
import { COLOURS, coloursOf, draw, listOf, plus, sizeOf, stonesOf, type Stones } from './stones.ts';

export function placements(view: View, seat: Seat): MoveOf<'place'>[] {
  const moves = ADVENTURERS.flatMap((adventurer) =>
    range(view.dragons.length).map((dragon) => ({ type: 'place', adventurer, dragon }) as const),
  );
  return moves.filter((move) => !refusal(view, seat, move));
}

/** Scatters a full pile at random, then agrees three times in four and otherwise moves some stone. */
function bargain(negotiation: Negotiation, seat: Seat, random: Random): Move[] {
  const { seats, pile, agreed, deal } = negotiation;
  if (!seats.includes(seat)) return [];
  if (sizeOf(pile) > 0) {
    const shares = negotiation.shares.map((): Stones => ({}));
    for (const colour of listOf(treasureOf(negotiation))) {
      const to = random.pick(seats);
      shares[to] = plus(at(shares, to), stonesOf(colour));
    }
    return [{ type: 'propose', shares }];
  }
  if (agreed.includes(seat)) return [];
  if (random.chance(0.75)) return [{ type: 'agree', deal }];
  const places: Place[] = ['pile', ...seats];
  return seats.flatMap((from) =>
    coloursOf(stonesAt(negotiation, from)).map((colour): Move => ({
      type: 'shift',
      colour,
      from,
      to: random.pick(places.filter((to) => to !== from)),
    })),
  );
}

function trade(view: View, seat: Seat, random: Random): Move[] {
  const answers = (view.market?.offers ?? []).flatMap(({ id, from, to }): Move[] => [
    { type: 'accept', with: from, offer: id },
    { type: 'withdraw', with: from === seat ? to : from, offer: id },
  ]);
  if (view.market?.passed.includes(seat)) return answers;
  const give = draw(view.hoard ?? {}, random.below(3), random);
  const to = random.below(view.players.length);
  return [...answers, { type: 'offer', to, give, want: stonesOf(random.pick(COLOURS)) }, { type: 'pass' }];
}

function candidates(view: View, seat: Seat, random: Random): Move[] {
  if (view.negotiation) return bargain(view.negotiation, seat, random);
  if (view.market) return trade(view, seat, random);
  if (view.turn !== seat) return [];
  if (!view.theft) return placements(view, seat);
  if (view.theft.seen) return coloursOf(view.theft.seen).map((colour) => ({ type: 'take', colour }));
  return [...view.theft.victims.map((victim): Move => ({ type: 'rob', victim })), { type: 'pass' }];
}

export function randomMove(view: View, seat: Seat, random: Random): Move | undefined {
  const moves = candidates(view, seat, random).filter((move) => !refusal(view, seat, move));
  if (moves.length === 0) return undefined;
  const cards = (view.hand ?? []).flatMap((card) => cardMoves(view, seat, card));
  return random.pick(cards.length > 0 && random.chance(0.25) ? cards : moves);
}
