import { sum } from '@tableside/rules';
import { ensure, type Specimen } from '@tableside/rules/specimen';
import { game } from '../rules/game.ts';
import type { State } from '../rules/model.ts';

export const specimen: Specimen<State> = {
  game,
  options: [{}],
  audit: ({ bag, taken }) => ensure(bag + sum(taken) <= 25, 'there are at most 25 pebbles'),
  // It changes all that the viewer must not know. A secret that it leaves alone is not checked for leaks.
  disguise: (state, _viewer, random) => (state.bag > 0 ? { ...state, bag: 1 + random.below(25) } : state),
};
