import type { Addressed, Seat } from '@tableside/rules';

export const FULL_AIR = 25;
export const ROUNDS = 3;
export const STACK_SIZE = 3;
export const LEVELS: readonly number[] = [1, 2, 3, 4];

/** The values that a level holds, each of them twice (S1). */
export const valuesOf = (level: number): number[] => [0, 1, 2, 3].map((step) => (level - 1) * 4 + step);

export type Options = Record<string, never>;

export type Move =
  { type: 'roll'; turnBack: boolean } | { type: 'take' } | { type: 'drop'; item: number } | { type: 'pass' };

export interface Chip {
  level: number;
  value: number;
}

/** The levels of an item's chips. An empty item is a blank. */
export type Item = number[];
export type Heading = 'down' | 'up';
type Activity = 'roll' | 'search' | 'over';

export interface Roll {
  seat: Seat;
  dice: [number, number];
  load: number;
  steps: number;
}

export interface Opener {
  seat: Seat;
  reason: 'deepest' | 'last-home';
}

export interface RoundSummary {
  air: number;
  /** In the order that they got home. */
  home: { seat: Seat; chips: Chip[] }[];
  /** Those left in the water, shallowest first. */
  lost: { seat: Seat; depth: number; levels: number[] }[];
  /** The stacks laid at the far end. There are none, and no opener, after the last round. */
  stacks: Item[];
  opener: Opener | null;
}

export interface Diver {
  /** 0 is the submarine. */
  depth: number;
  heading: Heading;
  home: boolean;
  carried: Chip[][];
  banked: Chip[];
}

export interface State {
  question: number;
  round: number;
  air: number;
  turn: Seat;
  step: Activity;
  lastRoll: Roll | null;
  path: Chip[][];
  divers: Diver[];
  /** Who has got home this round, in order. */
  arrivals: Seat[];
  rounds: RoundSummary[];
}

export interface DiverView extends Omit<Diver, 'carried'> {
  carried: Item[];
  score: number;
}

export interface View {
  round: number;
  /** Already reduced for the turn in progress. */
  air: number;
  turn: Seat | null;
  step: Activity;
  lastRoll: Roll | null;
  /** path[0] is depth 1. */
  path: Item[];
  divers: DiverView[];
  rounds: RoundSummary[];
  /** Only in a replay with everything revealed: the worth of each item. */
  secrets?: { path: number[]; carried: number[][] };
}

export type Cue =
  | { type: 'breathe'; seat: Seat; used: number; air: number }
  | { type: 'turn-back'; seat: Seat; forced: boolean }
  | ({ type: 'roll' } & Roll)
  | { type: 'swim'; seat: Seat; route: number[] }
  | { type: 'home'; seat: Seat }
  | { type: 'take'; seat: Seat; depth: number; item: Item }
  | { type: 'drop'; seat: Seat; depth: number; index: number; item: Item }
  | { type: 'pass'; seat: Seat }
  | { type: 'round-end'; round: number; summary: RoundSummary };

/** A state being changed by one move, and the cues so far. */
export interface Draft {
  state: State;
  cues: Addressed<Cue>[];
}

export const levelsOf = (chips: Chip[]): Item => chips.map((chip) => chip.level);
export const worthOf = (chips: Chip[]): number => chips.reduce((total, chip) => total + chip.value, 0);
