import { at, type Viewer } from '@tableside/rules';
import { addedOf, dealtOf, missingOf, warmthOf } from './grid.ts';
import type { State, View } from './model.ts';

export function view(state: State, viewer: Viewer): View {
  const seen: View = {
    rules: state.options.rules,
    game: state.game,
    games: state.options.games,
    turn: state.turn,
    numbers: viewer === 'spectator' ? null : at(state.sets, viewer),
    added: state.added,
    grid: state.grid,
    points: state.points,
    wins: state.wins,
    results: state.results,
  };
  if (state.options.rules === 'classic') return seen;
  const guesses = state.sets.map(addedOf);
  if (state.options.rules === 'warm') return { ...seen, guesses, warm: state.sets.map(warmthOf) };
  const guessed = (number: number): boolean => guesses.some((list) => list.includes(number));
  const found = state.sets.map((set) => dealtOf(set).filter(guessed));
  return { ...seen, missing: missingOf(state.sets), guesses, found };
}

export const reveal = (state: State): View => ({
  ...view(state, 'spectator'),
  secrets: { sets: state.sets },
});
