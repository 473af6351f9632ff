import {
  at,
  best,
  quickRandom,
  range,
  sum,
  weigh,
  type Choices,
  type Comparison,
  type Random,
  type Seat,
  type Episode,
} from '@tableside/rules';
import { legalMoves, worthOf, type Cue, type Move, type View } from '../rules/index.ts';
import { meanWorth, tryDive, tryRound } from './dive.ts';
import { likelyPlan, plansFor, type Plan } from './plans.ts';

/**
 * How many rounds are imagined, and how the log-odds of the count are corrected. While there is air, players adapt in
 * ways that plans do not. The corrections are fitted to seed 1 of `tableside calibrate`.
 */
const READING = { tries: 1000, shift: 0.15, slope: 0.85 };
const REVIEW = { tries: 300, shift: 0.3, slope: 1.1 };
/** In points. Less than this could be the tries' own noise. */
const LEAST_MARGIN = 1.5;
const MEAN_ROLL = 4;

export interface Option {
  move: Move;
  /** Of getting home this round. */
  chance: number;
  /** The points that it brings home, on average. */
  worth: number;
}

export interface Review extends Choices<Option> {
  /** How far above the average the dice were, over the rolls made with treasure in hand. */
  pips: number;
  /** How much more the banked chips were worth than is usual for their levels. */
  chips: number;
}

/** Every question is put to the same imagined rounds, so that a view always reads the same and options compare fairly. */
const imagine = <Outcome>(
  view: View,
  tries: number,
  play: (plans: Plan[], random: Random) => Outcome,
): Outcome[] =>
  range(tries).map((seed) => {
    const random = quickRandom(seed * 7919);
    return play(
      view.divers.map((_, seat) => likelyPlan(view, seat, random)),
      random,
    );
  });

function chanceOf(share: number, { air }: View, { shift, slope }: typeof READING): number {
  return air === 0 ? share : 1 / (1 + Math.exp(-shift - slope * Math.log(share / (1 - share))));
}

/** Each diver's chance of getting home this round. */
export function read(view: View): number[] {
  const { turn, divers } = view;
  if (turn === null) return divers.map(({ home }) => Number(home));
  const rounds = imagine(view, READING.tries, (plans, random) => tryRound(view, turn, plans, random));
  return divers.map((_, seat) =>
    chanceOf(rounds.filter((home) => home[seat]).length / rounds.length, view, READING),
  );
}

/** What a move leads to, if it is followed by the best plan. */
export function appraise(view: View, seat: Seat, move: Move): Option {
  const options = plansFor(view, seat).map((plan) => {
    const hauls = imagine(view, REVIEW.tries, (plans, random) =>
      tryDive(view, seat, move, plans.with(seat, plan), random),
    );
    const safe = hauls.filter((haul) => haul !== null);
    return {
      move,
      chance: chanceOf(safe.length / hauls.length, view, REVIEW),
      worth: sum(safe) / hauls.length,
    };
  });
  return at(
    best(options, ({ worth }) => worth),
    0,
  );
}

function compare({ view, move }: Episode<View, Move, Cue>, seat: Seat): Comparison<Option> | undefined {
  const { heading, carried } = at(view.divers, seat);
  if (!move || (move.type === 'roll' && heading === 'up')) return undefined;
  const isAnother = (other: Move): boolean =>
    other.type === 'roll' && move.type === 'roll'
      ? other.turnBack !== move.turnBack
      : other.type !== move.type;
  const others = legalMoves(view, seat).filter(isAnother);
  const [other] = best(
    others.map((each) => appraise(view, seat, each)),
    ({ worth }) => worth,
  );
  if (!other) return undefined;
  const made = appraise(view, seat, move);
  // Nobody needs praise for not going home with empty hands, or for not putting down their only chip.
  const isObvious =
    move.type === 'roll' ? carried.length === 0 : other.move.type === 'drop' && carried.length === 1;
  return isObvious && made.worth > other.worth ? undefined : { made, other };
}

export function review(story: Episode<View, Move, Cue>[], seat: Seat): Review {
  const cues = story.flatMap((turn) => turn.cues);
  const laden = cues.flatMap((cue) =>
    cue.type === 'roll' && cue.seat === seat && cue.load > 0 ? [cue] : [],
  );
  const banked = cues
    .flatMap((cue) => (cue.type === 'round-end' ? cue.summary.home : []))
    .flatMap((diver) => (diver.seat === seat ? diver.chips : []));
  return {
    ...weigh(story, LEAST_MARGIN, (turn) => compare(turn, seat)),
    pips: sum(laden.map(({ dice }) => sum(dice) - MEAN_ROLL)),
    chips: worthOf(banked) - meanWorth(banked.map(({ level }) => level)),
  };
}
