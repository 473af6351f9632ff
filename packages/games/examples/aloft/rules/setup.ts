import { range, type Random } from '@tableside/rules';
import { fullDeck, sorted } from './cards.ts';
import { HAND_SIZE, MOST_BALLOONS, type Options, type State } from './model.ts';

const LIFT_SPREAD = 5;

/** A3. A fuller table sends more animals to each balloon. */
export const liftFor = (seats: number, random: Random): number =>
  (seats === 2 ? 7 : seats <= 4 ? 8 : 9) + random.below(LIFT_SPREAD);

export function setup(seats: number, { turns }: Options, random: Random): State {
  const cards = random.shuffle(fullDeck());
  return {
    turn: 0,
    turns,
    balloons: range(seats <= 3 ? 2 : MOST_BALLOONS).map(() => ({
      flight: 0,
      lift: liftFor(seats, random),
      passengers: [],
    })),
    discard: [],
    tallies: range(seats).map(() => ({ flown: [], bonus: 0 })),
    last: [],
    deck: cards.slice(seats * HAND_SIZE),
    hands: range(seats).map((seat) => sorted(cards.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE))),
    picks: range(seats).map(() => null),
  };
}
