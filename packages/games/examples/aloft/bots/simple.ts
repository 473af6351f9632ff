import { at, best, type Random, type Seat } from '@tableside/rules';
import { movesOf, roomOf, type Move, type View } from '../rules/index.ts';

const fits = (view: View, { weight, balloon }: Move): boolean => weight <= roomOf(at(view.balloons, balloon));

/** Any animal that fits just now, with no thought for the others. Now and then it does not even look. */
export function easy(view: View, seat: Seat, random: Random): Move | undefined {
  const moves = movesOf(view, seat);
  if (moves.length === 0) return undefined;
  const fitting = moves.filter((move) => fits(view, move));
  return random.pick(fitting.length > 0 && random.chance(0.85) ? fitting : moves);
}

/** The heaviest animal that fits just now. */
export function greedy(view: View, seat: Seat, random: Random): Move | undefined {
  const moves = movesOf(view, seat);
  if (moves.length === 0) return undefined;
  return random.pick(best(moves, (move) => (fits(view, move) ? move.weight : 0)));
}
