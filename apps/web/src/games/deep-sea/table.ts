import type { Cue, Move, View } from '@tableside/rules/deep-sea';
import type { Table } from '../contract.ts';

export type SeaTable = Table<View, Move, Cue>;
