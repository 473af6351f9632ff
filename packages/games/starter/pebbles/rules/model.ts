import type { Seat } from '@tableside/rules';

export const MOST_AT_ONCE = 3;

export interface State {
  /** How many pebbles are left, which nobody knows. */
  bag: number;
  taken: number[];
  turns: number;
}

export interface View {
  /** Null once the bag is empty. */
  turn: Seat | null;
  taken: number[];
  /** Only in a replay. */
  bag?: number;
}

export interface Move {
  type: 'take';
  count: number;
}

export type Cue = { type: 'take'; seat: Seat; count: number } | { type: 'bust'; seat: Seat };
