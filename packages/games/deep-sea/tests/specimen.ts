import { ensure, ensureSame, type Specimen } from '@tableside/rules/specimen';
import { deepSea } from '../rules/game.ts';
import { LEVELS, valuesOf, type State } from '../rules/model.ts';
import { faceDown, redeal } from '../rules/redeal.ts';

const ALL_VALUES = LEVELS.flatMap(valuesOf).flatMap((value) => [value, value]);

export const specimen: Specimen<State> = {
  game: deepSea,
  options: [{}],
  audit(state) {
    const chips = [...faceDown(state), ...state.divers.flatMap(({ banked }) => banked)];
    ensureSame(
      chips.map(({ value }) => value).sort((a, b) => a - b),
      ALL_VALUES,
      'no chip is lost',
    );
    ensure(
      state.path.every((item) => item.length <= 3),
      'a stack has at most three chips',
    );
    const depths = state.divers.map(({ depth }) => depth).filter((depth) => depth > 0);
    ensure(new Set(depths).size === depths.length, 'no two divers share a space');
    ensure(Math.max(...depths) <= state.path.length, 'every diver is on the path');
  },
  // A swim that ends in the submarine is said by the cue after it.
  isUnsaid: ({ type, route }) => type === 'pass' || (type === 'swim' && route.at(-1) === 0),
  disguise: redeal,
};
