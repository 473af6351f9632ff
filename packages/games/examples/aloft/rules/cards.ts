import { range } from '@tableside/rules';
import { COPIES, HEAVIEST } from './model.ts';

export const WEIGHTS = range(HEAVIEST).map((less) => less + 1);

export const fullDeck = (): number[] => WEIGHTS.flatMap((weight) => range(COPIES).map(() => weight));

export const sorted = (cards: number[]): number[] => cards.toSorted((a, b) => a - b);

/** Takes away one copy for each card that is gone. */
export function without(cards: number[], gone: number[]): number[] {
  const rest = [...cards];
  for (const card of gone) {
    const index = rest.indexOf(card);
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}
