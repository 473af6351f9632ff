import * as z from 'zod';
import type { Game } from '@tableside/rules';
import { about } from './about.ts';
import { HIGHEST, USUAL_GAMES, type Cue, type Move, type Options, type State, type View } from './model.ts';
import { legalMoves, refusal } from './moves.ts';
import { add, setup } from './play.ts';
import { places, verdict } from './verdict.ts';
import { reveal, view } from './view.ts';

const dotsAt = (version: number): Game<Options, State, Move, View, Cue> => ({
  ...about,
  version,
  options: z
    .strictObject({
      rules: z
        .enum(['classic', 'hunt', 'warm'], 'The rules must be "classic", "hunt" or "warm".')
        .default(about.defaults.rules),
      games: z.int('A match is 1 to 10 games.').min(1).max(10).optional(),
    })
    .transform(({ rules, games = USUAL_GAMES[rules] }) => ({ rules, games })),
  move: z.object({
    type: z.literal('add', 'The only move in Dots is "add".'),
    number: z.int(`Choose a whole number from 1 to ${HIGHEST}.`).min(1).max(HIGHEST),
  }),
  setup: (_, options, random) => setup(options, random),
  view,
  reveal,
  refusal,
  apply(state, input, random) {
    if (input === 'timeout') throw new Error('Dots has no timer');
    return add(state, input.seat, input.move.number, random, version);
  },
  status: (state) =>
    state.turn === null
      ? { over: true, winners: verdict(state, state.options.rules).winners }
      : { over: false, question: state.moves, waitingOn: [state.turn] },
  scores: (state) => state.points,
  places,
  randomMove: (seen, seat, random) => (seen.turn === seat ? random.pick(legalMoves(seen, seat)) : undefined),
});

export const dots = dotsAt(2);
/** Every loss scores a flat 10, even when the win cost more. */
export const dotsV1 = dotsAt(1);
