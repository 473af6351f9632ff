import {
  at,
  confide,
  sum,
  toAll,
  type Addressed,
  type Outcome,
  type Random,
  type Seat,
} from '@tableside/rules';
import { allGreen, dealtOf, gridOf, isWarm } from './grid.ts';
import { DEALT, NUMBERS, PLAYERS, SEATS, type Cue, type Options, type State } from './model.ts';
import { pointsOf } from './points.ts';

type Deal = Pick<State, 'sets' | 'added' | 'grid'> & { turn: Seat };

/** Deals each player three numbers, again if someone would already have won, and draws who opens unless that is given (D1, D3). */
function deal({ rules }: Options, random: Random, opener?: Seat): Deal {
  for (;;) {
    const sets = SEATS.map(() => {
      const set = new Set<number>();
      while (set.size < DEALT) set.add(random.pick(NUMBERS));
      return [...set].sort((a, b) => a - b);
    });
    const grid = gridOf(sets, rules);
    if (!grid.some(allGreen))
      return { sets, grid, added: SEATS.map(() => 0), turn: opener ?? random.pick(SEATS) };
  }
}

export function setup(options: Options, random: Random): State {
  const none = SEATS.map(() => 0);
  return { options, game: 1, moves: 0, ...deal(options, random), points: none, wins: none, results: [] };
}

/** The number is the mover's secret in Classic, and otherwise everyone's news, with its hits or its warmth (D2, H2, W3). */
function announce({ options, sets }: State, seat: Seat, number: number): Addressed<Cue>[] {
  if (options.rules === 'classic')
    return confide<Cue>([seat], { type: 'add', seat, number }, { type: 'add', seat });
  if (options.rules === 'warm')
    return [toAll({ type: 'add', seat, number, warm: isWarm(at(sets, seat), number) })];
  const hits = SEATS.filter((other) => dealtOf(at(sets, other)).includes(number));
  return [toAll({ type: 'add', seat, number, hits })];
}

/** Who made the first move of a game in which this seat made the latest. */
const openerOf = ({ added }: State, latest: Seat): Seat =>
  (latest + (PLAYERS - 1) * (sum(added) - 1)) % PLAYERS;

/** Scores the game, and deals the next unless it was the last (D6, D7). */
function finishGame(state: State, winner: Seat, random: Random, version: number): Outcome<State, Cue> {
  const { options, sets, game } = state;
  const added = at(state.added, winner);
  const result = { winner, added, sets };
  const gained = pointsOf(result, options.rules, version);
  const scored: State = {
    ...state,
    turn: null,
    points: state.points.map((points, seat) => points + at(gained, seat)),
    wins: state.wins.with(winner, at(state.wins, winner) + 1),
    results: [...state.results, result],
  };
  const atWarm = options.rules === 'warm';
  const win = toAll<Cue>({
    type: 'win',
    seat: winner,
    game,
    added,
    ...(atWarm && { dealt: sets.map(dealtOf) }),
  });
  if (game === options.games) return { state: scored, cues: [win] };
  // At Warm the opening moves on one seat (W4).
  const opener = atWarm ? (openerOf(state, winner) + 1) % PLAYERS : undefined;
  const next = { ...scored, ...deal(options, random, opener), game: game + 1 };
  return { state: next, cues: [win, toAll({ type: 'deal', game: next.game, opener: next.turn })] };
}

/** Adds a number to the mover's set. They win the game if their row is then all green (D4, D5). */
export function add(
  before: State,
  seat: Seat,
  number: number,
  random: Random,
  version: number,
): Outcome<State, Cue> {
  const sets = before.sets.with(seat, [...at(before.sets, seat), number]);
  const state: State = {
    ...before,
    moves: before.moves + 1,
    turn: (seat + 1) % PLAYERS,
    sets,
    added: before.added.with(seat, at(before.added, seat) + 1),
    grid: gridOf(sets, before.options.rules),
  };
  const cues = announce(before, seat, number);
  const row = at(state.grid, seat);
  const columns = SEATS.filter((column) => row[column] && !at(before.grid, seat)[column]);
  if (columns.length > 0) cues.push(toAll({ type: 'green', seat, columns }));
  if (!allGreen(row)) return { state, cues };
  const finished = finishGame(state, seat, random, version);
  return { state: finished.state, cues: [...cues, ...finished.cues] };
}
