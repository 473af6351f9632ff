import { problemsOf, type Problem, type Seat } from '@tableside/rules';
import { NUMBERS, type Move, type View } from './model.ts';

const problem = problemsOf({
  illegal: {
    over: 'The match is over.',
    'not-your-turn': 'It is not your turn.',
    'already-held': 'You already hold {number}.',
  },
});

export function refusal(view: View, seat: Seat, { number }: Move): Problem | undefined {
  if (view.turn === null) return problem('over');
  if (view.turn !== seat) return problem('not-your-turn');
  if (view.numbers?.includes(number)) return problem('already-held', { number });
  return undefined;
}

export function legalMoves(view: View, seat: Seat): Move[] {
  if (view.turn !== seat) return [];
  return NUMBERS.filter((number) => !view.numbers?.includes(number)).map((number) => ({
    type: 'add',
    number,
  }));
}
