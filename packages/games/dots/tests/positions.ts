import { commonPositions, LONG_NAMES, over, told, type Position } from '@tableside/e2e/position';

const usual = { game: 'dots', seats: 4, options: { rules: 'hunt', games: 3 } };
const warm = { ...usual, names: LONG_NAMES, play: 'notes', options: { rules: 'warm', games: 4 } };
const largest = { ...usual, names: LONG_NAMES, options: { rules: 'hunt', games: 10 } };
const midGame = ({ game, turn, added }) => game === 2 && turn === 0 && added[0] === 5;

export const positions: Record<string, Position> = {
  first: { ...usual, until: ({ turn }) => turn === 0, hints: true },
  turn: { ...usual, until: midGame },
  waiting: { ...largest, until: ({ game, turn, added }) => game === 9 && turn === 1 && added[0] === 6 },
  scorecard: {
    ...largest,
    until: ({ game, added }) => game === 10 && added[0] === 2,
    press: ['dots/board:openScorecard'],
  },
  people: { ...largest, until: midGame, press: ['room:peopleOf'], awaits: 'people:pause' },
  history: { ...largest, until: over, press: ['room:peopleOf', 'history:history'] },
  folded: { ...usual, until: midGame, press: ['table:talk'] },
  classic: { ...usual, options: {}, until: ({ turn, added }) => turn === 0 && added[0] === 14 },
  'game-end': { ...largest, until: (view, cues) => view.game === 4 && told('win')(view, cues) },
  warm: { ...warm, until: midGame, hints: true },
  'warm-pencil': { ...warm, until: midGame, press: ['dots/board:pencil'], awaits: 'kit:close' },
  'warm-spectator': { ...warm, until: midGame, page: 'spectator', coached: true },
  'warm-rules': { ...warm, until: midGame, press: ['room:rules'] },
  'warm-decision': { ...warm, until: over, page: 'replay', press: ['replay:review', 'coach:show'] },
  'warm-finale': { ...warm, names: undefined, until: over },
  ...commonPositions(usual, largest, midGame, { coached: true }),
};
