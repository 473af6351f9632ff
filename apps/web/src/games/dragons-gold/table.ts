import { refusal, type Cue, type Move, type View } from '@tableside/rules/dragons-gold';
import { text } from '../../text.ts';
import type { Table } from '../contract.ts';
import { whyNot } from '../voice.ts';

export type CaveTable = Table<View, Move, Cue>;

export interface Making {
  why: string | undefined;
  onchoose: () => void;
}

/** The props of a choice that makes this move. */
export const making = (table: CaveTable, move: Move): Making => ({
  why: table.pending.length > 0 ? text.sending : whyNot(table, refusal, move),
  onchoose: () => table.play(move),
});
