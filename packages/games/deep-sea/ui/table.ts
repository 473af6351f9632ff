import type { Table } from '@tableside/kit';
import type { Cue, Move, View } from '../rules/index.ts';

export const LOW_AIR = 8;

/** A view, or a picture on the way to the next one. */
export interface Picture extends View {
  tumbling?: boolean;
  /** As a round ends: the index that each item of the new path had on the old one. Sinking stacks have none. */
  cameFrom?: number[];
}

export type SeaTable = Table<Picture, Move, Cue>;
