import { sum } from '@tableside/rules';
import type { Specimen } from '@tableside/rules/testing';
import { expect } from 'vitest';
import { pebbles } from '../rules/game.ts';
import type { State } from '../rules/model.ts';

export const specimen: Specimen<State> = {
  game: pebbles,
  options: [{}],
  audit: ({ bag, taken }) => expect(bag + sum(taken)).toBeLessThanOrEqual(25),
  disguise: (state, _viewer, random) => (state.bag > 0 ? { ...state, bag: 1 + random.below(25) } : state),
};
