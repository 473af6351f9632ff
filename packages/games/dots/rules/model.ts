import type { Seat } from '@tableside/rules';

export const PLAYERS = 4;
export const HIGHEST = 20;
export const DEALT = 3;

export const SEATS: readonly Seat[] = [0, 1, 2, 3];
export const NUMBERS: readonly number[] = Array.from({ length: HIGHEST }, (_, index) => index + 1);

export type Rules = 'classic' | 'hunt' | 'warm';

/** How many games a match has, unless its options say otherwise. At Warm, everyone opens once. */
export const USUAL_GAMES: Record<Rules, number> = { classic: 10, hunt: 10, warm: PLAYERS };

export interface Options {
  rules: Rules;
  games: number;
}

export interface Move {
  type: 'add';
  number: number;
}

/** A player's numbers: the three that were dealt, then the added ones in order. */
export type NumberSet = number[];

export interface Result {
  winner: Seat;
  added: number;
  sets: NumberSet[];
}

export interface State {
  options: Options;
  game: number;
  moves: number;
  turn: Seat | null;
  sets: NumberSet[];
  /** `added` and `grid` follow from the sets. They are worked out once a move, not once a viewer. */
  added: number[];
  grid: boolean[][];
  points: number[];
  wins: number[];
  results: Result[];
}

export interface View {
  rules: Rules;
  game: number;
  games: number;
  turn: Seat | null;
  numbers: NumberSet | null;
  added: number[];
  /** [row][column]; true is green. */
  grid: boolean[][];
  /** Hunt only: how many of the column's dealt numbers the row lacks. */
  missing?: number[][];
  /** Hunt and Warm: each seat's added numbers, in order. */
  guesses?: number[][];
  /** Warm only: for each of those, whether it was warm. */
  warm?: boolean[][];
  /** Hunt only: each seat's dealt numbers that another has added. The falling counts gave these away. */
  found?: number[][];
  points: number[];
  wins: number[];
  results: Result[];
  /** Only in a replay with everything revealed. */
  secrets?: { sets: NumberSet[] };
}

export type Cue =
  | { type: 'add'; seat: Seat; number?: number; hits?: Seat[]; warm?: boolean }
  | { type: 'green'; seat: Seat; columns: Seat[] }
  | { type: 'win'; seat: Seat; game: number; added: number; dealt?: number[][] }
  | { type: 'deal'; game: number; opener: Seat };
