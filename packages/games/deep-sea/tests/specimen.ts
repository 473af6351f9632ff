import type { Specimen } from '@tableside/rules/testing';
import { expect } from 'vitest';
import { deepSea } from '../rules/game.ts';
import { LEVELS, valuesOf, type State } from '../rules/model.ts';
import { faceDown, redeal } from '../rules/redeal.ts';

const ALL_VALUES = LEVELS.flatMap(valuesOf).flatMap((value) => [value, value]);

export const specimen: Specimen<State> = {
  game: deepSea,
  options: [{}],
  audit(state) {
    const chips = [...faceDown(state), ...state.divers.flatMap(({ banked }) => banked)];
    expect(chips.map(({ value }) => value).sort((a, b) => a - b)).toEqual(ALL_VALUES);
    expect(Math.max(...state.path.map((item) => item.length))).toBeLessThanOrEqual(3);
    const depths = state.divers.map(({ depth }) => depth).filter((depth) => depth > 0);
    expect(new Set(depths).size).toBe(depths.length);
    expect(Math.max(...depths)).toBeLessThanOrEqual(state.path.length);
  },
  // A swim that ends in the submarine is said by the cue after it.
  isUnsaid: ({ type, route }) => type === 'pass' || (type === 'swim' && route.at(-1) === 0),
  disguise: redeal,
};
