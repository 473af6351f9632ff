import type { Specimen } from '@tableside/rules/specimen';
import { allGames, importFrom, isExample } from './all.ts';

/** One for each version of each game, from the `tests/specimen.ts` in its folder. */
export const allSpecimens: Specimen[] = await Promise.all(
  allGames.map(async (game) => ({ ...(await importFrom(game.id, 'tests/specimen.ts')).specimen, game })),
);

/** Those of the games that every server has. */
export const specimens = allSpecimens.filter(({ game }) => !isExample(game.id));
