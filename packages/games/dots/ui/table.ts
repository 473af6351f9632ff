import type { Coach, Table } from '@tableside/kit';
import type { Cue, Move, View } from '../rules/index.ts';

/** A view, or a picture on the way to the next one. */
export interface Picture extends View {
  /** The dots that a number is travelling to, as [row][column]. */
  changing?: boolean[][];
}

export type DotsTable = Table<Picture, Move, Cue>;
export type DotsCoach = Required<Coach<View, Move, Cue>>;
