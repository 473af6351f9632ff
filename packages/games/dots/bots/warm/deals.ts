// The deals that fit all that one viewer has seen of a game of Warm.
import { at, range, type Random, type Seat } from '@tableside/rules';
import { cluesOf, dealtOf, neighboursOf, NUMBERS, SEATS, type Clue, type View } from '../../rules/index.ts';

/** A set of numbers as the bits of a word, since a bot compares a million of them for one move. */
export type Bits = number;

export const bitsOf = (numbers: readonly number[]): Bits =>
  numbers.reduce((bits, each) => bits | (1 << each), 0);
export const has = (bits: Bits, number: number): boolean => (bits & (1 << number)) !== 0;
export const numbersOf = (bits: Bits): number[] => NUMBERS.filter((number) => has(bits, number));

/** Every three numbers that could be dealt. */
const HANDS: Bits[] = NUMBERS.flatMap((a) =>
  NUMBERS.slice(a).flatMap((b) => NUMBERS.slice(b).map((c) => bitsOf([a, b, c]))),
);

/** The hands that would have given these clues. */
export const handsFitting = (clues: Clue[], among = HANDS): Bits[] =>
  clues.reduce((hands, { number, warm }) => {
    const beside = bitsOf(neighboursOf(number));
    return hands.filter((hand) => !has(hand, number) && ((hand & beside) !== 0) === warm);
  }, among);

/** How long to go on drawing when nearly every draw comes to a dead end. */
const MOST_DRAWS = 20_000;

/** A hand for each seat, and how much it counts beside other such deals. */
export interface Deal {
  hands: Bits[];
  weight: number;
}

/**
 * Draws deals that fit every clue and every dot. Each seat's hand is drawn from those that fit the hands before it, so a deal
 * counts for as many as there were to draw from. A draw can come to a dead end, so there may be fewer than were asked for.
 */
export function drawDeals(view: View, viewer: Seat | null, count: number, random: Random): Deal[] {
  const added = SEATS.map((seat) => bitsOf(view.guesses?.[seat] ?? []));
  const narrowed = (hands: Bits[], seat: Seat, other: Seat, othersHand: Bits): Bits[] => {
    const [own, others] = [at(added, seat), othersHand | at(added, other)];
    const [covers, isCovered] = [at(view.grid, seat)[other], at(view.grid, other)[seat]];
    return hands.filter(
      (hand) => ((othersHand & ~(hand | own)) === 0) === covers && ((hand & ~others) === 0) === isCovered,
    );
  };
  const ownHand = bitsOf(dealtOf(view.numbers ?? []));
  const possible = SEATS.map((seat) => {
    if (seat === viewer) return [ownHand];
    const hands = handsFitting(cluesOf(view, seat));
    return viewer === null ? hands : narrowed(hands, seat, viewer, ownHand);
  });
  const surestFirst = SEATS.toSorted((a, b) => at(possible, a).length - at(possible, b).length);

  function draw(): Deal | [] {
    const deal = { hands: SEATS.map(() => 0), weight: 1 };
    for (const [index, seat] of surestFirst.entries()) {
      const hands = surestFirst
        .slice(0, index)
        .filter((other) => other !== viewer)
        .reduce((left, other) => narrowed(left, seat, other, at(deal.hands, other)), at(possible, seat));
      if (hands.length === 0) return [];
      deal.hands[seat] = random.pick(hands);
      deal.weight *= hands.length;
    }
    return deal;
  }
  const deals = range(count).flatMap(draw);
  for (let more = 0; deals.length < count / 10 && more < MOST_DRAWS; more++) deals.push(...[draw()].flat());
  return deals;
}

export function meanOver(deals: Deal[], measure: (hands: Bits[]) => number): number {
  let [total, weights] = [0, 0];
  for (const { hands, weight } of deals)
    [total, weights] = [total + weight * measure(hands), weights + weight];
  return weights > 0 ? total / weights : 0;
}

/** Every number that somebody was dealt. */
export const allOf = (hands: Bits[]): Bits => hands.reduce((all, hand) => all | hand, 0);
