import type { Random } from '@tableside/rules';

export const GEMS = ['blue', 'green', 'purple', 'yellow', 'white'] as const;
export const COLOURS = ['gold', 'silver', 'red', ...GEMS, 'black'] as const;

export type Gem = (typeof GEMS)[number];
export type Colour = (typeof COLOURS)[number];

/** Always in the order of COLOURS and without zeros, so that its shape tells nothing of how it came about. */
export type Stones = Partial<Record<Colour, number>>;

/** The stones that the game starts with (G1). */
export const FULL_BAG: Stones = {
  gold: 20,
  silver: 35,
  red: 16,
  blue: 12,
  green: 12,
  purple: 12,
  yellow: 12,
  white: 6,
  black: 1,
};

function tally(amount: (colour: Colour) => number): Stones {
  const stones: Stones = {};
  for (const colour of COLOURS) {
    const count = amount(colour);
    if (count > 0) stones[colour] = count;
  }
  return stones;
}

export const countOf = (stones: Stones, colour: Colour): number => stones[colour] ?? 0;
export const sizeOf = (stones: Stones): number =>
  COLOURS.reduce((size, colour) => size + countOf(stones, colour), 0);
export const coloursOf = (stones: Stones): Colour[] =>
  COLOURS.filter((colour) => countOf(stones, colour) > 0);
export const stonesOf = (colour: Colour, count = 1): Stones => (count > 0 ? { [colour]: count } : {});

export const plus = (...heaps: Stones[]): Stones =>
  tally((colour) => heaps.reduce((count, heap) => count + countOf(heap, colour), 0));

export const minus = (stones: Stones, taken: Stones): Stones =>
  tally((colour) => countOf(stones, colour) - countOf(taken, colour));

export const holds = (stones: Stones, wanted: Stones): boolean =>
  COLOURS.every((colour) => countOf(stones, colour) >= countOf(wanted, colour));

export const sameStones = (a: Stones, b: Stones): boolean => holds(a, b) && holds(b, a);

/** One entry for each stone. */
export const listOf = (stones: Stones): Colour[] =>
  COLOURS.flatMap((colour) => Array<Colour>(countOf(stones, colour)).fill(colour));

/** Draws blind, as far as the stones allow. */
export function draw(stones: Stones, count: number, random: Random): Stones {
  const left = listOf(stones);
  const drawn: Colour[] = [];
  while (drawn.length < count && left.length > 0) drawn.push(...left.splice(random.below(left.length), 1));
  return plus(...drawn.map((colour) => stonesOf(colour)));
}
