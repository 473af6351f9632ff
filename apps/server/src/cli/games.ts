// The games for a command that needs only their rules and bots.
import { folderOf, readSource, run, type Source } from '@tableside/compiler';
import { bots, games } from '@tableside/games';
import { at, type Bots, type Game, type GameFolder } from '@tableside/rules';
import { describeFaults, openGames } from '../library/folders.ts';

export interface Games {
  catalogue: Game[];
  /** By id. */
  bots: Record<string, Bots | undefined>;
}

export async function rulesFrom(source: Source): Promise<GameFolder & { source: Source }> {
  const { compileRules } = await import('@tableside/compiler/compile');
  const { rules, edition } = await compileRules(source);
  return { ...folderOf(run(rules), edition, source), source };
}

/** The built-in games, and those in the folder that GAMES names. Any that cannot be used are named on standard error. */
export async function loadGames(root: string | undefined): Promise<Games> {
  const { opened, faulty } = await openGames(root, games, (folder) => rulesFrom(readSource(folder)));
  for (const line of faulty.flatMap(describeFaults)) console.error(line);
  return {
    catalogue: [...games, ...opened.flatMap(({ versions }) => versions)],
    bots: { ...bots, ...Object.fromEntries(opened.map((game) => [at(game.versions, 0).id, game.bots])) },
  };
}
