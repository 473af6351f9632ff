import type { Seat } from '@tableside/rules';

export const HEAVIEST = 8;
/** Enough for six players over fourteen turns, so the deck never runs out. */
export const COPIES = 14;
export const HAND_SIZE = 4;
export const BONUS = 3;
export const MOST_BALLOONS = 3;

export interface Options {
  turns: number;
}

/** An animal is known by its weight, and a balloon by its place on the field. */
export interface Pick {
  weight: number;
  balloon: number;
}

export interface Passenger {
  seat: Seat;
  weight: number;
}

export interface Balloon {
  /** How many have flown from this place before it. */
  flight: number;
  lift: number;
  /** In the order that they boarded. */
  passengers: Passenger[];
}

export interface Tally {
  /** The weights of the animals that have flown. */
  flown: number[];
  bonus: number;
}

/** How a turn went for one player. */
export interface Result extends Pick {
  boarded: boolean;
  /** From all their animals that flew in that turn. */
  points: number;
}

/** What everyone can see. */
export interface Fair {
  /** How many turns have been played. */
  turn: number;
  turns: number;
  balloons: Balloon[];
  discard: number[];
  tallies: Tally[];
  /** By seat. It is empty in the first turn. */
  last: Result[];
}

export interface State extends Fair {
  deck: number[];
  hands: number[][];
  picks: (Pick | null)[];
}

export interface View extends Fair {
  deck: number;
  chosen: boolean[];
  hand: number[];
  pick: Pick | null;
  /** Only in a replay. */
  hands?: number[][];
  /** Only in a replay. */
  picks?: (Pick | null)[];
}

export interface Move extends Pick {
  type: 'send';
}

/** Animals of one weight at one balloon, which board or stay together. */
export interface Party {
  seats: Seat[];
  weight: number;
}

export interface Flight {
  type: 'fly';
  balloon: number;
  full: boolean;
}

/** Something that happens on the field. */
export type Happening =
  /** One that is about a single player has their `seat`, and so their mark in the log. */
  | ({ type: 'board' | 'leave'; balloon: number; seat?: Seat } & Party)
  | Flight
  | ({ type: 'score'; balloon: number; seat: Seat } & Tally)
  | { type: 'arrive'; balloon: number; lift: number };

export type Cue =
  | { type: 'choose'; seat: Seat; pick?: Pick }
  | { type: 'reveal'; picks: Pick[] }
  | Happening
  | { type: 'draw'; turn: number; turns: number };
