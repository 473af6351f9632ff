import { illegal, range, toAll, type Game, type Seat } from '@tableside/rules';
import * as z from 'zod';

interface State {
  /** Nobody knows how many are left. */
  bag: number;
  taken: number[];
  turns: number;
}

interface View {
  turn: Seat | null;
  taken: number[];
  bag?: number;
}

type Move = { type: 'take'; count: number };
type Cue = { type: 'take'; seat: Seat; count: number };

const turnOf = ({ bag, taken, turns }: State): Seat | null => (bag > 0 ? turns % taken.length : null);
const view = (state: State): View => ({ turn: turnOf(state), taken: state.taken });

/** Take one to three pebbles from a bag of 15 to 25. Most pebbles wins, but whoever empties the bag keeps none. */
export const pebbles: Game<object, State, Move, View, Cue> = {
  id: 'pebbles',
  name: 'Pebbles',
  version: 1,
  seats: { min: 2, max: 4 },
  options: z.strictObject({}),
  move: z.object({ type: z.literal('take'), count: z.int().min(1).max(3) }),
  setup: (seats, _, random) => ({ bag: 15 + random.below(11), taken: range(seats).map(() => 0), turns: 0 }),
  view,
  reveal: (state) => ({ ...view(state), bag: state.bag }),
  refusal: ({ turn }, seat) => (turn === seat ? undefined : illegal('It is not your turn.')),
  apply(state, input) {
    if (input === 'timeout') throw new Error('Pebbles has no timer');
    const { seat, move } = input;
    const bag = Math.max(0, state.bag - move.count);
    const taken = state.taken.map((held, other) => (other !== seat ? held : bag > 0 ? held + move.count : 0));
    return { state: { bag, taken, turns: state.turns + 1 }, cues: [toAll({ ...move, seat })] };
  },
  status(state) {
    const turn = turnOf(state);
    if (turn !== null) return { over: false, question: state.turns, waitingOn: [turn] };
    const most = Math.max(...state.taken);
    return { over: true, winners: state.taken.flatMap((held, seat) => (held === most ? [seat] : [])) };
  },
  scores: (state) => state.taken,
  randomMove: ({ turn }, seat, random) =>
    turn === seat ? { type: 'take', count: 1 + random.below(3) } : undefined,
};
