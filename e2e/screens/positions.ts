// Every screen that a table can show. The contact sheets and the layout tests both read this list.
import { folders, importFrom } from '@tableside/games/all';
import type { Position } from './position.ts';

/** Each game lists its own, in `tests/positions.ts`. Here they are named as `dots-turn` is. */
export const POSITIONS: Record<string, Position> = {};

for (const id of Object.keys(folders)) {
  const { positions } = await importFrom(id, 'tests/positions.ts');
  for (const [name, position] of Object.entries<Position>(positions)) POSITIONS[`${id}-${name}`] = position;
}
