import { sum } from '@tableside/rules';
import type { Specimen } from '@tableside/rules/testing';
import { expect } from 'vitest';
import { dots } from '../rules/game.ts';
import { addedOf, gridOf } from '../rules/grid.ts';
import { NUMBERS, type State } from '../rules/model.ts';

export const specimen: Specimen<State> = {
  game: dots,
  options: [{}, { rules: 'hunt' }, { games: 1 }],
  audit({ sets, added, wins, results }) {
    expect(sets.map((set) => new Set(set).size - 3)).toEqual(added);
    expect(sum(wins)).toBe(results.length);
  },
  // Renaming numbers keeps every dot as it is. Only those that the viewer can place must keep their names.
  disguise(state, viewer, random) {
    if (state.turn === null) return state;
    const own = viewer === 'spectator' ? [] : state.sets[viewer]!;
    const guessed = state.options.rules === 'hunt' ? state.sets.flatMap(addedOf) : [];
    const unknown = NUMBERS.filter((number) => !own.includes(number) && !guessed.includes(number));
    const renamed = new Map(random.shuffle(unknown).map((to, index) => [unknown[index], to]));
    const sets = state.sets.map((set) => set.map((number) => renamed.get(number) ?? number));
    return { ...state, sets, grid: gridOf(sets, state.options.rules) };
  },
};
