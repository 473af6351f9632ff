import { DEALT, type NumberSet, type Rules } from './model.ts';

export const dealtOf = (set: NumberSet): number[] => set.slice(0, DEALT);
export const addedOf = (set: NumberSet): number[] => set.slice(DEALT);

/** The numbers that a row must hold to turn this player's column green: all in Classic, or else the dealt ones (D5, H1, W1). */
const targetOf = (set: NumberSet, rules: Rules): number[] => (rules === 'classic' ? set : dealtOf(set));

/** Whether a number is next to one of those that its adder was dealt (W2). */
export const isWarm = (set: NumberSet, number: number): boolean =>
  dealtOf(set).some((dealt) => Math.abs(dealt - number) === 1);

export const warmthOf = (set: NumberSet): boolean[] => addedOf(set).map((number) => isWarm(set, number));

export function gridOf(sets: NumberSet[], rules: Rules): boolean[][] {
  const targets = sets.map((set) => targetOf(set, rules));
  return sets.map((row) => targets.map((target) => target.every((number) => row.includes(number))));
}

/** How many of each column's dealt numbers each row lacks, which Hunt shows to all (H3). */
export function missingOf(sets: NumberSet[]): number[][] {
  return sets.map((row) =>
    sets.map((column) => dealtOf(column).filter((number) => !row.includes(number)).length),
  );
}

export const allGreen = (row: boolean[]): boolean => !row.includes(false);
