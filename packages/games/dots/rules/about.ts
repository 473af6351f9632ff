import type { About } from '@tableside/rules';
import { PLAYERS, USUAL_GAMES, type Options } from './model.ts';

export const about: About<Options> = {
  id: 'dots',
  name: 'Dots',
  seats: { min: PLAYERS, max: PLAYERS },
  defaults: { rules: 'classic', games: USUAL_GAMES.classic },
};
