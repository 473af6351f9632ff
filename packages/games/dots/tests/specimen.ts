import { sum } from '@tableside/rules';
import type { Specimen } from '@tableside/rules/testing';
import { expect } from 'vitest';
import { redeal } from '../bots/redeal.ts';
import { dots } from '../rules/game.ts';
import type { State } from '../rules/model.ts';

export const specimen: Specimen<State> = {
  game: dots,
  options: [{}, { rules: 'hunt' }, { games: 1 }, { rules: 'warm', games: 2 }],
  audit({ sets, added, wins, results }) {
    expect(sets.map((set) => new Set(set).size - 3)).toEqual(added);
    expect(sum(wins)).toBe(results.length);
  },
  disguise: redeal,
};
