import { conformance } from '@tableside/rules/testing';
import { expect } from 'vitest';
import { pebbles } from './pebbles.ts';

conformance({
  game: pebbles,
  options: [{}],
  audit: ({ bag, taken }) => expect(taken.reduce((a, b) => a + b, bag)).toBeLessThanOrEqual(25),
  disguise: (state, viewer, random) => (state.bag > 0 ? { ...state, bag: 1 + random.below(25) } : state),
});
