import { problemsOf, type Problem, type Seat } from '@tableside/rules';
import type { View } from './model.ts';

const problem = problemsOf({ illegal: { 'not-your-turn': 'It is not your turn.' } });

export const refusal = ({ turn }: View, seat: Seat): Problem | undefined =>
  turn === seat ? undefined : problem('not-your-turn');
