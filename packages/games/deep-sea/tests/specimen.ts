import { draftOf } from '@tableside/rules';
import type { Specimen } from '@tableside/rules/testing';
import { expect } from 'vitest';
import { deepSea } from '../rules/game.ts';
import { LEVELS, valuesOf, type Chip, type State } from '../rules/model.ts';

const faceDown = (state: State): Chip[] =>
  [...state.path, ...state.divers.flatMap(({ carried }) => carried)].flat();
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
  disguise(state, _, random) {
    const twin = draftOf(state);
    for (const level of LEVELS) {
      const chips = faceDown(twin).filter((chip) => chip.level === level);
      random
        .shuffle(chips.map(({ value }) => value))
        .forEach((value, index) => (chips[index]!.value = value));
    }
    return twin;
  },
};
