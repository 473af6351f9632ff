// What every game's review shares: which decisions of a match are worth a word.
import { cuesFor, type Addressed, type BaseCue, type Input, type Seat } from '../game.ts';
import { sum } from '../lists.ts';
import type { Match } from '../match.ts';

const MOST_COSTS = 3;
const MOST_GAINS = 2;

/** One step of a match as one seat lived it: what it saw, its move if it made one, and what it was then told. */
export interface Episode<View = unknown, Move = unknown, Cue = BaseCue> {
  view: View;
  move?: Move;
  cues: Cue[];
}

/** What a player did, beside the best other thing that they could have done. */
export interface Comparison<Option> {
  made: Option;
  other: Option;
}

/** @public A game's coach names it, through the kit. */
export interface Judgement<Option> extends Comparison<Option> {
  step: number;
  /** How much more the choice was worth than the other. It is negative for a mistake. */
  margin: number;
}

export interface Choices<Option> {
  /** The few that cost or gained most, in the order of play. */
  decisions: Judgement<Option>[];
  mistakes: number;
  /** What all the mistakes cost together. */
  cost: number;
}

export const episodeOf = (seat: Seat, { game, state }: Match, input: Input, cues: Addressed[]): Episode => ({
  view: game.view(state, seat),
  move: input !== 'timeout' && input.seat === seat ? input.move : undefined,
  cues: cuesFor(cues, seat),
});

/** `compare` is given one episode at a time, so it has no hindsight. A margin under `least` counts as none. */
export function weigh<AnyEpisode, Option extends { worth: number }>(
  story: AnyEpisode[],
  least: number,
  compare: (episode: AnyEpisode) => Comparison<Option> | undefined,
): Choices<Option> {
  const worstFirst = story
    .flatMap((episode, step) => {
      const pair = compare(episode);
      return pair ? [{ ...pair, step, margin: pair.made.worth - pair.other.worth }] : [];
    })
    .sort((a, b) => a.margin - b.margin);
  const costs = worstFirst.filter(({ margin }) => margin <= -least);
  const gains = worstFirst.filter(({ margin }) => margin >= least);
  return {
    decisions: [...costs.slice(0, MOST_COSTS), ...gains.slice(-MOST_GAINS)].sort((a, b) => a.step - b.step),
    mistakes: costs.length,
    cost: sum(costs.map(({ margin }) => -margin)),
  };
}
