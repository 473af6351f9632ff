import type { Cue, Move, View } from '@tableside/rules/dots';
import type { Table } from '../contract.ts';

export type DotsTable = Table<View, Move, Cue>;
