import { folderOf, run, type Compiled, type Source } from '@tableside/compiler';
import { at, type GameFolder } from '@tableside/rules';
import { guarded } from './guard.ts';

/** A game from outside as it was at one time, ready to be played. */
export interface Edition extends GameFolder, Compiled {
  id: string;
  name: string;
  source: Source;
  /** The page finds its files under `games/DIGEST/`. */
  digest: string;
}

export function editionOf(compiled: Compiled, source: Source, digest: string): Edition {
  const { versions, bots } = folderOf(run(compiled.rules), compiled.edition, source);
  const { id, name } = at(versions, 0);
  return {
    ...compiled,
    id,
    name,
    source,
    digest,
    bots,
    versions: versions.map((game) => guarded(game, compiled.rules)),
  };
}

/** Where a room finds the rules that its matches began with. */
export interface Editions {
  /** Nothing if it was never stored, or no longer compiles. It rejects if the store cannot be read. */
  fetch(edition: string): Promise<Edition | undefined>;
  /** One that has been fetched, or is on offer. */
  peek(edition: string | undefined): Edition | undefined;
}

export const NO_EDITIONS: Editions = { fetch: () => Promise.resolve(undefined), peek: () => undefined };
