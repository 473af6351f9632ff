import { every, type Cancel } from '@tableside/protocol';
import type { Library } from '../library/library.ts';
import type { Membership } from './roster.ts';

const EVERY_MS = 3000;

/** By id, the edition of each game from outside. */
type Offer = Record<string, string>;

function differencesBetween(here: Offer, there: Offer): string[] {
  return Object.keys({ ...here, ...there }).flatMap((id) => {
    if (!Object.hasOwn(there, id)) return `"${id}" is missing on another server`;
    if (!Object.hasOwn(here, id)) return `"${id}" is missing on this server`;
    return here[id] === there[id] ? [] : `"${id}" has other rules on another server`;
  });
}

/** Compares this server's games with those of the others that share its database, and says when they differ. */
export class GamesWatch {
  differences: string[] = [];
  readonly stop: Cancel;

  constructor(membership: Membership, library: Library) {
    const look = (): Promise<void> => this.#look(membership, library).catch(() => undefined);
    this.stop = every(membership.clock, () => EVERY_MS, look);
  }

  async #look({ id, roll, logger }: Membership, library: Library): Promise<void> {
    const here: Offer = Object.fromEntries(library.offered.map((game) => [game.id, game.edition]));
    const others = await roll.compareGames(id, JSON.stringify(here));
    const found = [
      ...new Set(others.flatMap((there) => differencesBetween(here, JSON.parse(there) as Offer))),
    ];
    if (found.sort().join() === this.differences.join()) return;
    await library.refresh();
    this.differences = found;
    if (found.length === 0) logger.info('The servers have the same games again');
    else
      logger.warn(`The servers have different games: ${found.join('; ')}. Give each the same GAMES folder.`);
  }
}
