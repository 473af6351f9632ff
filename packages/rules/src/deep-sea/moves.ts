import { illegal, type Refusal, type Seat } from '../game.ts';
import { at } from '../lists.ts';
import type { Move, View } from './model.ts';

export function refusal(view: View, seat: Seat, move: Move): Refusal | undefined {
  if (view.step === 'over') return illegal('The game is over.');
  if (view.turn !== seat) return illegal('It is not your turn.');
  const { depth, carried } = at(view.divers, seat);
  if (move.type === 'roll') {
    if (view.step !== 'roll') return illegal('You have already rolled.');
    return move.turnBack && depth === 0 ? illegal('You cannot turn back in the submarine.') : undefined;
  }
  if (view.step !== 'search') return illegal('Roll the dice first.');
  const blank = at(view.path, depth - 1).length === 0;
  if (move.type === 'take' && blank) return illegal('There is nothing here to take.');
  if (move.type === 'drop' && !blank) return illegal('You can only put an item down on a blank.');
  if (move.type === 'drop' && move.item >= carried.length) return illegal('You do not carry that item.');
  return undefined;
}

/** Every move that makes a difference: turning back is left out for a diver who already has. */
export function legalMoves(view: View, seat: Seat): Move[] {
  const { heading, carried } = at(view.divers, seat);
  const moves: Move[] = [
    { type: 'roll', turnBack: false },
    ...(heading === 'down' ? [{ type: 'roll', turnBack: true } as const] : []),
    { type: 'take' },
    ...carried.map((_, item) => ({ type: 'drop', item }) as const),
    { type: 'pass' },
  ];
  return moves.filter((move) => !refusal(view, seat, move));
}
