import type { Table } from '@tableside/kit';
import type { Cue, Move, View } from '../rules/index.ts';

export type CaveTable = Table<View, Move, Cue>;

/** How many face-down stones a dragon can really leave. They are drawn only when it dies, as far as the bag allows. */
export function hiddenAt({ dragons, bag }: View, lair: number): number {
  const dragon = dragons[lair];
  if (!dragon) return 0;
  return dragon.scriedBy.length > 0 ? dragon.hidden : Math.min(dragon.hidden, bag);
}
