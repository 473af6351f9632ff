import { at, problemsOf, type Problem, type Seat } from '@tableside/rules';
import type { Move, View } from './model.ts';

const problem = problemsOf({
  illegal: {
    over: 'The game is over.',
    'not-your-turn': 'It is not your turn.',
    'already-rolled': 'You have already rolled.',
    'in-submarine': 'You cannot turn back in the submarine.',
    'roll-first': 'Roll the dice first.',
    'nothing-to-take': 'There is nothing here to take.',
    'not-a-blank': 'You can only put an item down on a blank.',
    'not-carried': 'You do not carry that item.',
  },
});

export function refusal(view: View, seat: Seat, move: Move): Problem | undefined {
  if (view.step === 'over') return problem('over');
  if (view.turn !== seat) return problem('not-your-turn');
  const { depth, carried } = at(view.divers, seat);
  if (move.type === 'roll') {
    if (view.step !== 'roll') return problem('already-rolled');
    return move.turnBack && depth === 0 ? problem('in-submarine') : undefined;
  }
  if (view.step !== 'search') return problem('roll-first');
  const blank = at(view.path, depth - 1).length === 0;
  if (move.type === 'take' && blank) return problem('nothing-to-take');
  if (move.type === 'drop' && !blank) return problem('not-a-blank');
  if (move.type === 'drop' && move.item >= carried.length) return problem('not-carried');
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
