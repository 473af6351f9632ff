import * as z from 'zod';
import { range, type Game } from '@tableside/rules';
import { about, TURN_CHOICES } from './about.ts';
import {
  HEAVIEST,
  MOST_BALLOONS,
  type Cue,
  type Move,
  type Options,
  type State,
  type View,
} from './model.ts';
import { isOver, movesOf } from './moves.ts';
import { refusal } from './refusal.ts';
import { placesOf, scoreOf } from './scoring.ts';
import { setup } from './setup.ts';
import { choose } from './turn.ts';
import { reveal, view } from './view.ts';

export const game: Game<Options, State, Move, View, Cue> = {
  ...about,
  version: 1,
  options: z.strictObject({ turns: z.literal(TURN_CHOICES).default(about.defaults.turns) }),
  move: z.object({
    type: z.literal('send'),
    weight: z.int().min(1).max(HEAVIEST),
    balloon: z.int().min(0).lt(MOST_BALLOONS),
  }),
  setup,
  view,
  reveal,
  refusal,
  apply(state, input, random) {
    if (input === 'timeout') throw new Error('Aloft has no timer');
    const { weight, balloon } = input.move;
    return choose(state, input.seat, { weight, balloon }, random);
  },
  status(state) {
    const seats = range(state.hands.length);
    if (!isOver(state)) {
      return { over: false, question: state.turn, waitingOn: seats.filter((seat) => !state.picks[seat]) };
    }
    const places = placesOf(state.tallies);
    return { over: true, winners: seats.filter((seat) => places[seat] === 1) };
  },
  scores: ({ tallies }) => tallies.map(scoreOf),
  places: ({ tallies }) => placesOf(tallies),
  randomMove(seen, seat, random) {
    const moves = movesOf(seen, seat);
    return moves.length > 0 ? random.pick(moves) : undefined;
  },
};
