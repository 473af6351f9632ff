import { commonPositions, LONG_NAMES, type Position } from '@tableside/e2e/position';

const usual = { game: 'aloft', seats: 4, play: 'easy' };
const largest = { ...usual, seats: 6, names: LONG_NAMES, options: { turns: 14 } };
const aboard = ({ balloons }) => balloons.map(({ passengers }) => passengers.length);
const choosing = (test) => (view) => view.pick === null && view.turn < view.turns && test(view);
const midGame = choosing(
  (view) => view.turn > 3 && view.chosen.includes(true) && Math.min(...aboard(view)) > 0,
);

export const positions: Record<string, Position> = {
  pair: { ...usual, seats: 2, until: choosing(({ turn }) => turn === 0), hints: true },
  held: {
    ...usual,
    until: (view) => midGame(view) && view.hand.includes(4),
    press: ['aloft/board:animal.fox'],
  },
  crowded: { ...largest, until: (view) => view.pick && view.turn > 9 && Math.max(...aboard(view)) > 4 },
  ...commonPositions(usual, largest, midGame, { coached: true, reads: false }),
};
