import { at, range } from '../lists.ts';
import { DEALT, PLAYERS, SEATS, type NumberSet, type Rules } from './model.ts';

export const dealtOf = (set: NumberSet): number[] => set.slice(0, DEALT);
export const addedOf = (set: NumberSet): number[] => set.slice(DEALT);

/** D5, H1: the numbers that a row must hold to turn this player's column green. */
const targetOf = (set: NumberSet, rules: Rules): number[] => (rules === 'hunt' ? dealtOf(set) : set);

const bitsOf = (numbers: number[]): number => numbers.reduce((bits, number) => bits | (1 << number), 0);

/** There are only 16 rows. Sharing them makes an unchanged one quick to recognise. */
const ROWS = range(2 ** PLAYERS).map((greens) => SEATS.map((column) => (greens & (1 << column)) !== 0));

export function gridOf(sets: NumberSet[], rules: Rules): boolean[][] {
  const targets = sets.map((set) => bitsOf(targetOf(set, rules)));
  return sets.map((set) => {
    const lacked = ~bitsOf(set);
    let greens = 0;
    for (const column of SEATS) if ((at(targets, column) & lacked) === 0) greens |= 1 << column;
    return at(ROWS, greens);
  });
}

/** H3 */
export function missingOf(sets: NumberSet[]): number[][] {
  return sets.map((row) =>
    sets.map((column) => dealtOf(column).filter((number) => !row.includes(number)).length),
  );
}

export const allGreen = (row: boolean[]): boolean => !row.includes(false);
