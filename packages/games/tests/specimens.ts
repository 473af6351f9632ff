import type { Specimen } from '@tableside/rules/specimen';
import { games } from '../catalogue.ts';

/** One for each version of each game, from the `tests/specimen.ts` in its folder. */
export const specimens: Specimen[] = await Promise.all(
  games.map(async (game) => ({ ...(await import(`../${game.id}/tests/specimen.ts`)).specimen, game })),
);
