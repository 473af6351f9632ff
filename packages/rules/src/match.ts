import type { Addressed, Game, Input, Status } from './game.ts';
import { at, best } from './lists.ts';
import { placesBy } from './places.ts';
import { randomAt } from './random.ts';

/** A game in play. The same seed and inputs always give the same match. */
export interface Match<State = unknown> {
  readonly game: Game;
  readonly seed: string;
  /** How many inputs have been applied. */
  readonly steps: number;
  readonly state: State;
  readonly status: Status;
}

export function startMatch(game: Game, seats: number, options: unknown, seed: string): Match {
  const state = game.setup(seats, options, randomAt(seed, 0));
  return { game, seed, steps: 0, state, status: game.status(state) };
}

export function advance(match: Match, input: Input): { match: Match; cues: Addressed[] } {
  const { game, seed } = match;
  const steps = match.steps + 1;
  const { state, cues } = game.apply(match.state, input, randomAt(seed, steps));
  return { match: { game, seed, steps, state, status: game.status(state) }, cues };
}

/** Each seat's place in a match that is over, from 1. */
export function placesOf({ game, state, status }: Match): number[] {
  if (game.places) return game.places(state);
  const scores = game.scores(state);
  const rank = (seat: number): number =>
    status.over && status.winners.includes(seat) ? Infinity : at(scores, seat);
  return placesBy(scores.length, (among) => best(among, rank));
}
