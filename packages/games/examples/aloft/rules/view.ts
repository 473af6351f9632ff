import { at, type Viewer } from '@tableside/rules';
import type { State, View } from './model.ts';

export const view = (state: State, viewer: Viewer): View => ({
  turn: state.turn,
  turns: state.turns,
  balloons: state.balloons,
  discard: state.discard,
  tallies: state.tallies,
  last: state.last,
  deck: state.deck.length,
  chosen: state.picks.map((pick) => pick !== null),
  hand: viewer === 'spectator' ? [] : at(state.hands, viewer),
  pick: viewer === 'spectator' ? null : (state.picks[viewer] ?? null),
});

export const reveal = (state: State): View => ({
  ...view(state, 'spectator'),
  hands: state.hands,
  picks: state.picks,
});
