import { commonPositions, LONG_NAMES } from '@tableside/e2e/position';
import { about } from '../rules/index.ts';

const usual = { game: about.id, seats: 2 };
const largest = { ...usual, seats: 3, names: LONG_NAMES };
const midGame = ({ turn, taken }) => turn === 0 && taken[0] > 3;

export const positions = {
  turn: { ...largest, until: midGame },
  ...commonPositions(usual, largest, midGame),
};
