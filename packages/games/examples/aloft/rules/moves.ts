import type { Seat } from '@tableside/rules';
import type { Fair, Move, View } from './model.ts';

export const isOver = ({ turn, turns }: Fair): boolean => turn >= turns;

export const isAsked = (view: View, seat: Seat): boolean => !isOver(view) && view.chosen[seat] === false;

/** Every different move that this seat can make now. */
export const movesOf = (view: View, seat: Seat): Move[] =>
  isAsked(view, seat)
    ? [...new Set(view.hand)].flatMap((weight) =>
        view.balloons.map((_, balloon): Move => ({ type: 'send', weight, balloon })),
      )
    : [];
