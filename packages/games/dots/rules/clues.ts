// What anyone can read from one player's warm and cold numbers, with no more than a glance (W2).
import type { Seat } from '@tableside/rules';
import { isWarm } from './grid.ts';
import { DEALT, NUMBERS, type View } from './model.ts';

/** An added number, and what the table was told of it. */
export interface Clue {
  number: number;
  warm: boolean;
}

/** What follows about the three numbers that a player was dealt. */
export interface Known {
  certain: number[];
  /** At least one of each pair is theirs. */
  pairs: [number, number][];
  out: number[];
}

export const neighboursOf = (number: number): number[] =>
  [number - 1, number + 1].filter((each) => NUMBERS.includes(each));

export const cluesOf = ({ guesses, warm }: View, seat: Seat): Clue[] =>
  (guesses?.[seat] ?? []).map((number, index) => ({ number, warm: warm?.[seat]?.[index] ?? false }));

export function knownFrom(clues: Clue[]): Known {
  const isOut = (each: number): boolean =>
    clues.some(({ number, warm }) => number === each || (!warm && Math.abs(number - each) === 1));
  const sides = clues
    .filter(({ warm }) => warm)
    .map(({ number }) => neighboursOf(number).filter((each) => !isOut(each)));
  const certain = NUMBERS.filter((each) => sides.some((side) => side.length === 1 && side[0] === each));
  return {
    certain,
    pairs: sides.filter((side): side is [number, number] => !side.some((each) => certain.includes(each))),
    out: NUMBERS.filter((each) => (certain.length === DEALT ? !certain.includes(each) : isOut(each))),
  };
}

/** A player's clues as they would be if they added this number. It takes their own view. */
export const cluesAfter = (view: View, seat: Seat, number: number): Clue[] => [
  ...cluesOf(view, seat),
  { number, warm: isWarm(view.numbers ?? [], number) },
];

/** The player's own numbers that adding this one would make certain. */
export function givenAway(view: View, seat: Seat, number: number): number[] {
  const before = knownFrom(cluesOf(view, seat)).certain;
  return knownFrom(cluesAfter(view, seat, number)).certain.filter((each) => !before.includes(each));
}
