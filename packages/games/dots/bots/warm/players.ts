// Ways to play Warm, from a rule of thumb up. They are the easy bot, and the yardsticks for the strong one.
import { at, best, type Random, type Seat } from '@tableside/rules';
import { cluesOf, isWarm, knownFrom, neighboursOf, NUMBERS, SEATS, type View } from '../../rules/index.ts';

/** Chooses the number to add. */
export type Player = (view: View, seat: Seat, random: Random) => number;

export const freeNumbers = ({ numbers }: View): number[] =>
  NUMBERS.filter((each) => !numbers?.includes(each));

/** The players whose dots in this seat's row are still red. */
const stillRed = ({ grid }: View, seat: Seat): Seat[] => SEATS.filter((other) => !at(grid, seat)[other]);

const firstOf = (random: Random, ...choices: number[][]): number =>
  random.pick(choices.find(({ length }) => length > 0) ?? []);

/** A neighbour of a rival's latest warm number that still has one to add. */
export const thumb: Player = (view, seat, random) => {
  const free = freeNumbers(view);
  const beside = stillRed(view, seat).flatMap((rival) => {
    const isOpen = (each: number): boolean => free.includes(each) && !view.guesses?.[rival]?.includes(each);
    const sides = cluesOf(view, rival).map(({ number, warm }) =>
      warm ? neighboursOf(number).filter(isOpen) : [],
    );
    return sides.findLast(({ length }) => length > 0) ?? [];
  });
  return firstOf(random, beside, free);
};

/** Certain numbers, then one of a pair, then a number that is open for the most rivals. */
export const notes: Player = (view, seat, random) => {
  const free = freeNumbers(view);
  const isFree = (number: number): boolean => free.includes(number);
  const known = stillRed(view, seat).map((rival) => knownFrom(cluesOf(view, rival)));
  return firstOf(
    random,
    known.flatMap(({ certain }) => certain).filter(isFree),
    known.flatMap(({ pairs }) => pairs.filter((pair) => pair.every(isFree)).flat()),
    known.flatMap(({ pairs }) => pairs.flat()).filter(isFree),
    best(free, (number) => known.filter(({ out }) => !out.includes(number)).length),
  );
};

/** A number that another player has added. */
export const copier: Player = (view, _, random) => {
  const free = freeNumbers(view);
  return firstOf(random, view.guesses?.flat().filter((each) => free.includes(each)) ?? [], free);
};

/** A cold number, for as long as there is one. */
export const hider: Player = (view, _, random) => {
  const free = freeNumbers(view);
  const cold = free.filter((each) => !isWarm(view.numbers ?? [], each));
  return firstOf(random, cold, free);
};
