import { at, type Shot } from '@tableside/kit';
import { addedOf, gridOf, missingOf, warmthOf, type Cue, type View } from '../rules/index.ts';
import type { Picture } from './table.ts';

export const TRAVEL_MS = 450;

/** The view with the grid as a finished game left it. */
export function atEndOf(game: number, view: View): View {
  const { sets } = at(view.results, game - 1);
  return {
    ...view,
    grid: gridOf(sets, view.rules),
    missing: view.missing && missingOf(sets),
    added: sets.map((set) => addedOf(set).length),
    ...(view.warm && { guesses: sets.map(addedOf), warm: sets.map(warmthOf) }),
  };
}

function afterAdding(view: View, next: View): View {
  if (next.results.length === view.results.length) return { ...next, turn: view.turn };
  const { grid, missing, added, guesses, warm } = atEndOf(view.game, next);
  return { ...view, grid, missing, added, ...(warm && { guesses, warm }) };
}

export function perform(view: Picture, cue: Cue, next: View): Shot<Picture>[] {
  switch (cue.type) {
    case 'add': {
      const after = afterAdding(view, next);
      const changing = view.grid.map((dots, row) =>
        dots.map(
          (green, column) =>
            green !== after.grid[row]?.[column] ||
            view.missing?.[row]?.[column] !== after.missing?.[row]?.[column],
        ),
      );
      return [
        { view: { ...view, changing }, ms: TRAVEL_MS },
        { view: after, ms: 0 },
      ];
    }
    case 'green':
      return [{ view, ms: 300 }];
    case 'win':
      return [
        { view, ms: 600 },
        { view: next, ms: 0 },
      ];
    case 'deal':
      return [];
  }
}
