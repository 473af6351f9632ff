import {
  at,
  best,
  sum,
  weigh,
  type Choices,
  type Comparison,
  type Seat,
  type Episode,
} from '@tableside/rules';
import { legalMoves, NUMBERS, SEATS, type Cue, type Move, type View } from '../../rules/index.ts';

/** As a part of a turn. */
const LEAST_MARGIN = 0.3;

export interface Option {
  move: Move;
  /** Known to be another player's, not yet tried by anyone, or known to be nobody's. */
  kind: 'sure' | 'guess' | 'miss';
  /** The chance that another player was dealt it. */
  worth: number;
}

export interface Review extends Choices<Option> {
  /** How many games this seat opened. */
  opened: number;
  guesses: number;
  hits: number;
  expectedHits: number;
}

/** What a row lacks, by what all can see: the found numbers, and how many of each player's are yet to be found. */
function lacking(
  { found = [], guesses = [], missing = [] }: View,
  row: Seat,
): { known: Set<number>; unknown: number[] } {
  const held = [...at(found, row), ...at(guesses, row)];
  const known = found.map((numbers) => numbers.filter((number) => !held.includes(number)));
  return {
    known: new Set(known.flat()),
    unknown: known.map((numbers, column) => at(at(missing, row), column) - numbers.length),
  };
}

/** At Hunt, how many more numbers each seat must add at most: two players may share one that is not yet found. */
export function read(view: View): number[] {
  return SEATS.map((seat) => {
    const { known, unknown } = lacking(view, seat);
    return known.size + sum(unknown);
  });
}

export function appraise(view: View, seat: Seat, move: Move): Option {
  const { known, unknown } = lacking(view, seat);
  if (known.has(move.number)) return { move, kind: 'sure', worth: 1 };
  const seen = [...(view.guesses ?? []).flat(), ...(view.numbers ?? [])];
  if (seen.includes(move.number)) return { move, kind: 'miss', worth: 0 };
  const untried = NUMBERS.filter((number) => !seen.includes(number)).length;
  const nobodys = unknown.reduce((chance, count) => chance * (1 - count / untried), 1);
  return { move, kind: 'guess', worth: 1 - nobodys };
}

export const bestOption = (view: View, seat: Seat): Option =>
  at(
    best(
      legalMoves(view, seat).map((move) => appraise(view, seat, move)),
      ({ worth }) => worth,
    ),
    0,
  );

function compare({ view, move }: Episode<View, Move, Cue>, seat: Seat): Comparison<Option> | undefined {
  if (!move || view.rules === 'classic') return undefined;
  const made = appraise(view, seat, move);
  const others = legalMoves(view, seat)
    .map((other) => appraise(view, seat, other))
    .filter(({ kind, worth }) => kind !== made.kind && worth > 0);
  const [other] = best(others, ({ worth }) => worth);
  return other && { made, other };
}

/** Each guess of a seat's at Hunt: the chance that it had, and whether it hit. */
export const guessesOf = (
  story: Episode<View, Move, Cue>[],
  seat: Seat,
): { chance: number; happened: boolean }[] =>
  story.flatMap(({ view, move, cues }) => {
    const option = move && view.rules === 'hunt' ? appraise(view, seat, move) : undefined;
    if (option?.kind !== 'guess') return [];
    return { chance: option.worth, happened: cues.some((cue) => cue.type === 'add' && !!cue.hits?.length) };
  });

export function review(story: Episode<View, Move, Cue>[], seat: Seat): Review {
  const guesses = guessesOf(story, seat);
  return {
    ...weigh(story, LEAST_MARGIN, (turn) => compare(turn, seat)),
    opened: story.filter(({ view }) => view.turn === seat && sum(view.added) === 0).length,
    guesses: guesses.length,
    hits: guesses.filter(({ happened }) => happened).length,
    expectedHits: sum(guesses.map(({ chance }) => chance)),
  };
}
