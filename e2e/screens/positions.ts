// Every screen that a table can show. The contact sheets and the layout tests both read this list.
import { games } from '@tableside/games';
import { newestGames } from '@tableside/rules';
import type { Position } from './position.ts';

/** Each game lists its own, in `tests/positions.ts`. Here they are named as `dots-turn` is. */
export const POSITIONS: Record<string, Position> = {};

for (const { id } of newestGames(games)) {
  const { positions } = await import(`../../packages/games/${id}/tests/positions.ts`);
  for (const [name, position] of Object.entries<Position>(positions)) POSITIONS[`${id}-${name}`] = position;
}
