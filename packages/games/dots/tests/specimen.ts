import { sum } from '@tableside/rules';
import { ensureSame, type Specimen } from '@tableside/rules/specimen';
import { redeal } from '../bots/redeal.ts';
import { dots } from '../rules/game.ts';
import type { State } from '../rules/model.ts';

export const specimen: Specimen<State> = {
  game: dots,
  options: [{}, { rules: 'hunt' }, { games: 1 }, { rules: 'warm', games: 2 }],
  audit({ sets, added, wins, results }) {
    ensureSame(
      sets.map((set) => new Set(set).size - 3),
      added,
      'each set has grown by what was added to it',
    );
    ensureSame(sum(wins), results.length, 'each finished game has one winner');
  },
  disguise: redeal,
};
