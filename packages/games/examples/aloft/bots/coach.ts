import {
  quickRandom,
  sum,
  weigh,
  type Choices,
  type Comparison,
  type Episode,
  type Seat,
} from '@tableside/rules';
import type { Cue, Move, View } from '../rules/index.ts';
import { prospectsOf, type Prospect } from './prospects.ts';

const GUESSES = 600;
/** A smaller difference, in points, may be down to the guesses. */
const LEAST_MARGIN = 1;

/** The luck is fixed, so that a review agrees with the suggestion that was made at the time. */
const ranked = (view: View, seat: Seat): Prospect[] =>
  prospectsOf(view, seat, GUESSES, quickRandom(view.turn + 1));

function compare({ view, move }: Episode<View, Move, Cue>, seat: Seat): Comparison<Prospect> | undefined {
  if (!move) return undefined;
  const prospects = ranked(view, seat);
  const made = prospects.find(
    (each) => each.move.weight === move.weight && each.move.balloon === move.balloon,
  );
  const other = prospects.find((each) => each !== made);
  return made && other && { made, other };
}

interface Verdict extends Choices<Prospect> {
  /** How many of the seat's animals got aboard, and how many should have on average. */
  boarded: number;
  expected: number;
}

function review(story: Episode<View, Move, Cue>[], seat: Seat): Verdict {
  const comparisons = story.map((episode) => compare(episode, seat));
  const cues = story.flatMap((episode) => episode.cues);
  return {
    ...weigh(comparisons, LEAST_MARGIN, (comparison) => comparison),
    boarded: cues.filter((cue) => cue.type === 'board' && cue.seats.includes(seat)).length,
    expected: sum(comparisons.map((comparison) => comparison?.made.boards ?? 0)),
  };
}

export const sums = {
  suggest: (view: View, seat: Seat): Prospect | undefined => ranked(view, seat)[0],
  review,
};

export type Sums = typeof sums;
