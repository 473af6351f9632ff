import * as z from 'zod';
import type { Game } from '@tableside/rules';
import { about } from './about.ts';
import { worthOf, type Cue, type Move, type Options, type State, type View } from './model.ts';
import { legalMoves, refusal } from './moves.ts';
import { setup } from './round.ts';
import { play } from './turn.ts';
import { places, verdict } from './verdict.ts';
import { reveal, view } from './view.ts';

export const deepSea: Game<Options, State, Move, View, Cue> = {
  ...about,
  version: 1,
  options: z.strictObject({}),
  move: z.discriminatedUnion('type', [
    z.object({ type: z.literal('roll'), turnBack: z.boolean() }),
    z.object({ type: z.literal('take') }),
    z.object({ type: z.literal('drop'), item: z.int().min(0) }),
    z.object({ type: z.literal('pass') }),
  ]),
  setup: (seats, _, random) => setup(seats, random),
  view,
  reveal,
  refusal,
  apply(state, input, random) {
    if (input === 'timeout') throw new Error('Deep Sea Adventure has no timer');
    return play(state, input.move, random);
  },
  status: (state) =>
    state.step === 'over'
      ? { over: true, winners: verdict(state.divers).winners }
      : { over: false, question: state.question, waitingOn: [state.turn] },
  scores: (state) => state.divers.map((diver) => worthOf(diver.banked)),
  places: (state) => places(state.divers),
  randomMove: (seen, seat, random) => (seen.turn === seat ? random.pick(legalMoves(seen, seat)) : undefined),
};
