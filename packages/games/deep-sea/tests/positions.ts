import { commonPositions, LONG_NAMES, told, type Position } from '@tableside/e2e/position';
import { bots } from '../bots/bots.ts';

/** Even seats take all that they find and never turn back, so that the air runs out. */
function greedily(view, seat, random) {
  if (seat % 2 === 1 || view.turn !== seat) return bots.easy(view, seat, random);
  if (view.step === 'roll') return { type: 'roll', turnBack: false };
  return { type: view.path[view.divers[seat].depth - 1].length > 0 ? 'take' : 'pass' };
}

const usual = { game: 'deep-sea', seats: 4, play: 'easy' };
const largest = { game: 'deep-sea', seats: 6, names: LONG_NAMES, play: greedily };
const mine = (step, test) => (view) => view.turn === 0 && view.step === step && test(view.divers[0], view);
const midGame = mine(
  'roll',
  ({ depth, heading }, { round, air }) => round === 2 && depth > 4 && heading === 'down' && air < 23,
);

export const positions: Record<string, Position> = {
  first: { ...largest, until: mine('roll', () => true), hints: true },
  roll: { ...usual, until: midGame },
  take: {
    ...usual,
    seats: 2,
    until: mine('search', ({ depth }, { path }) => depth > 5 && path[depth - 1].length > 0),
  },
  'put-down': {
    ...largest,
    until: mine(
      'search',
      ({ depth, carried }, { path }) => path[depth - 1].length === 0 && new Set(carried.map(String)).size > 2,
    ),
  },
  'last-breath': {
    ...largest,
    until: ({ air, round, step }) => air === 0 && round === 3 && step === 'roll',
  },
  holdings: {
    ...largest,
    until: ({ round, air }) => round === 3 && air < 9,
    press: ['deep-sea/board:showHoldings'],
  },
  'round-end': {
    ...largest,
    until: (view, cues) => view.round === 3 && view.step !== 'over' && told('round-end')(view, cues),
  },
  ...commonPositions(usual, largest, midGame, { coached: true }),
};
