import { problemsOf, type Problem, type Seat } from '@tableside/rules';
import type { Move, View } from './model.ts';
import { isAsked } from './moves.ts';

const problem = problemsOf({
  illegal: {
    'already-chosen': 'You have already chosen.',
    'not-in-hand': 'That animal is not in your hand.',
    'no-such-balloon': 'There is no such balloon.',
  },
});

export function refusal(view: View, seat: Seat, { weight, balloon }: Move): Problem | undefined {
  if (!isAsked(view, seat)) return problem('already-chosen');
  if (!view.hand.includes(weight)) return problem('not-in-hand');
  return balloon < view.balloons.length ? undefined : problem('no-such-balloon');
}
