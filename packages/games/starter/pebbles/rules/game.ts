import * as z from 'zod';
import { at, best, range, toAll, type Game, type Seat } from '@tableside/rules';
import { about } from './about.ts';
import { MOST_AT_ONCE, type Cue, type Move, type State, type View } from './model.ts';
import { refusal } from './refusal.ts';

const turnOf = ({ bag, taken, turns }: State): Seat | null => (bag > 0 ? turns % taken.length : null);
/** Whatever is not copied into a view stays secret, as the bag does. */
const view = (state: State): View => ({ turn: turnOf(state), taken: state.taken });

export const game: Game<object, State, Move, View, Cue> = {
  ...about,
  version: 1,
  options: z.strictObject({}),
  move: z.object({ type: z.literal('take'), count: z.int().min(1).max(MOST_AT_ONCE) }),
  setup: (seats, _, random) => ({ bag: 15 + random.below(11), taken: range(seats).map(() => 0), turns: 0 }),
  view,
  reveal: (state) => ({ ...view(state), bag: state.bag }),
  refusal,
  apply(state, input) {
    if (input === 'timeout') throw new Error('Pebbles has no timer');
    const { seat, move } = input;
    const bag = Math.max(0, state.bag - move.count);
    // Whoever empties the bag loses all that they took.
    const held = bag > 0 ? at(state.taken, seat) + move.count : 0;
    const cue: Cue = bag > 0 ? { type: 'take', seat, count: move.count } : { type: 'bust', seat };
    return {
      state: { bag, taken: state.taken.with(seat, held), turns: state.turns + 1 },
      cues: [toAll(cue)],
    };
  },
  status(state) {
    const turn = turnOf(state);
    if (turn !== null) return { over: false, question: state.turns, waitingOn: [turn] };
    return { over: true, winners: best(range(state.taken.length), (seat) => at(state.taken, seat)) };
  },
  scores: (state) => state.taken,
  randomMove: ({ turn }, seat, random) =>
    turn === seat ? { type: 'take', count: 1 + random.below(MOST_AT_ONCE) } : undefined,
};
