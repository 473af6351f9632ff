import {
  at,
  best,
  quickRandom,
  sum,
  weigh,
  type Choices,
  type Comparison,
  type Episode,
  type Forecast,
  type Seat,
} from '@tableside/rules';
import { SEATS, type Cue, type Move, type View } from '../../rules/index.ts';
import { appraise, type Option } from './appraise.ts';
import { allOf, bitsOf, drawDeals, meanOver, numbersOf } from './deals.ts';

/** As a part of a turn. */
const LEAST_MARGIN = 0.3;
const DEALS = 400;

type Turn = Episode<View, Move, Cue>;

export interface Review extends Choices<Option> {
  guesses: number;
  hits: number;
  expectedHits: number;
}

/** How many more numbers each seat must add, on average over the deals that fit this view. */
export function read(view: View, viewer: Seat | null): number[] {
  const deals = drawDeals(view, view.numbers && viewer, DEALS, quickRandom(1));
  return SEATS.map((seat) => {
    const added = bitsOf(view.guesses?.[seat] ?? []);
    return meanOver(deals, (hands) => numbersOf(allOf(hands) & ~at(hands, seat) & ~added).length);
  });
}

/** Best first. The same view always gives the same. */
export const optionsOf = (view: View, seat: Seat): Option[] =>
  appraise(view, seat, quickRandom(1)).sort((a, b) => b.worth - a.worth);

function compare({ view, move }: Turn, seat: Seat): Comparison<Option> | undefined {
  if (!move) return undefined;
  const options = optionsOf(view, seat);
  const made = options.find((each) => each.move.number === move.number);
  const [other] = best(
    options.filter((each) => each !== made),
    ({ worth }) => worth,
  );
  return made && other && { made, other };
}

/** Each number that was not sure: the chance that it had, and whether it turned out to be a rival's. */
function guessesIn(story: Turn[], pairs: (Comparison<Option> | undefined)[]): Forecast[] {
  const ends = story.flatMap(({ cues }) => cues.filter((cue) => cue.type === 'win'));
  return pairs.flatMap((pair, step) => {
    const dealt = ends.find(({ game }) => game === at(story, step).view.game)?.dealt;
    if (!pair || !dealt || pair.made.chance === 0 || pair.made.chance === 1) return [];
    return { chance: pair.made.chance, happened: dealt.flat().includes(pair.made.move.number) };
  });
}

export const guessesOf = (story: Turn[], seat: Seat): Forecast[] =>
  guessesIn(
    story,
    story.map((turn) => compare(turn, seat)),
  );

export function review(story: Turn[], seat: Seat): Review {
  const pairs = story.map((turn) => compare(turn, seat));
  const guesses = guessesIn(story, pairs);
  return {
    ...weigh(pairs, LEAST_MARGIN, (pair) => pair),
    guesses: guesses.length,
    hits: guesses.filter(({ happened }) => happened).length,
    expectedHits: sum(guesses.map(({ chance }) => chance)),
  };
}
