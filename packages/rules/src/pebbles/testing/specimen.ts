import { expect } from 'vitest';
import { sum } from '../../lists.ts';
import type { Specimen } from '../../testing/specimen.ts';
import { pebbles } from '../game.ts';
import type { State } from '../model.ts';

export const specimen: Specimen<State> = {
  game: pebbles,
  options: [{}],
  audit: ({ bag, taken }) => expect(bag + sum(taken)).toBeLessThanOrEqual(25),
  disguise: (state, _viewer, random) => (state.bag > 0 ? { ...state, bag: 1 + random.below(25) } : state),
};
