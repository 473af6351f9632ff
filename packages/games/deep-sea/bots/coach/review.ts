import {
  at,
  best,
  sum,
  weigh,
  type Choices,
  type Comparison,
  type Episode,
  type Judgement,
  type Seat,
} from '@tableside/rules';
import { legalMoves, worthOf, type Cue, type Move, type View } from '../../rules/index.ts';
import { meanWorth } from '../dive.ts';
import { habitsOf, type Watched } from './habits.ts';
import { appraise, optionsOf, type Option } from './options.ts';
import { isTooEarly } from './reading.ts';

/** In points. Less than this could be the tries' own noise. */
const LEAST_MARGIN = 1.5;
/** A choice lost a round only if the other one got its diver home this much more often. */
const LEAST_RISK = 0.05;
const MEAN_ROLL = 4;

type Turn = Episode<View, Move, Cue>;

export interface Review extends Choices<Option> {
  /** For each round in which the diver drowned: the choice that cost most of their chance, if one did. */
  drownings: { round: number; decision?: Judgement<Option> }[];
  /** How far above the average the dice were, over the rolls made with treasure in hand. */
  pips: number;
  /** How much more the banked chips were worth than is usual for their levels. */
  chips: number;
}

const kindOf = (move: Move): string => (move.type === 'roll' ? String(move.turnBack) : move.type);

function compare({ view, move }: Turn, seat: Seat, earlier: Watched): Comparison<Option> | undefined {
  if (!move || legalMoves(view, seat).length < 2) return undefined;
  const options = optionsOf(view, seat, earlier);
  const other = options.find((each) => kindOf(each.move) !== kindOf(move));
  const made =
    options.find((each) => JSON.stringify(each.move) === JSON.stringify(move)) ??
    appraise(view, seat, move, habitsOf(view, earlier));
  if (!other) return undefined;
  // Nobody needs praise for not going home with empty hands, or for not putting down their only chip.
  const { length } = at(view.divers, seat).carried;
  const isObvious = move.type === 'roll' ? length === 0 : other.move.type === 'drop' && length === 1;
  return isObvious && made.worth > other.worth ? undefined : { made, other };
}

function drowningsOf(
  story: Turn[],
  pairs: (Comparison<Option> | undefined)[],
  seat: Seat,
): Review['drownings'] {
  const lost = story
    .flatMap(({ cues }) => cues)
    .flatMap((cue) =>
      cue.type === 'round-end' && cue.summary.lost.some((one) => one.seat === seat) ? cue.round : [],
    );
  return lost.map((round) => {
    const judged = pairs.flatMap((pair, step) =>
      pair && at(story, step).view.round === round
        ? { ...pair, step, margin: pair.made.worth - pair.other.worth }
        : [],
    );
    const riskOf = ({ made, other }: Comparison<Option>): number => other.chance - made.chance;
    const risky = judged.filter((each) => riskOf(each) >= LEAST_RISK && each.margin < 0);
    return { round, decision: best(risky, riskOf)[0] };
  });
}

export function review(story: Turn[], seat: Seat, bots: Seat[] = []): Review {
  const cuesBefore = (step: number): Cue[] => story.slice(0, step).flatMap((turn) => turn.cues);
  const pairs = story.map((turn, step) => turn.move && compare(turn, seat, { cues: cuesBefore(step), bots }));
  const cues = cuesBefore(story.length);
  const laden = cues.flatMap((cue) =>
    cue.type === 'roll' && cue.seat === seat && cue.load > 0 ? [cue] : [],
  );
  const banked = cues
    .flatMap((cue) => (cue.type === 'round-end' ? cue.summary.home : []))
    .flatMap((diver) => (diver.seat === seat ? diver.chips : []));
  return {
    // Until the table has shown how it dives, the figures are too rough to praise or blame by.
    ...weigh(
      pairs.map((pair, step) => (isTooEarly(at(story, step).view, bots) ? undefined : pair)),
      LEAST_MARGIN,
      (pair) => pair,
    ),
    drownings: drowningsOf(story, pairs, seat),
    pips: sum(laden.map(({ dice }) => sum(dice) - MEAN_ROLL)),
    chips: worthOf(banked) - meanWorth(banked.map(({ level }) => level)),
  };
}
