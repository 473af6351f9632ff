import { Faulty, readSource, withoutScreens, type Compiled, type Source } from '@tableside/compiler';
import { findGame, type Game } from '@tableside/rules';
import type { Logger } from 'pino';
import type { ServerClock } from '../platform/clock.ts';
import type { GamesTable } from '../store/games-table.ts';
import type { Compiler } from './compiler.ts';
import { editionOf, type Edition, type Editions } from './edition.ts';
import { describeFaults, openGames } from './folders.ts';

interface Needs {
  builtIn: readonly Game[];
  table: GamesTable;
  compiler: Pick<Compiler, 'compile' | 'digestOf'>;
  clock: ServerClock;
  logger: Logger;
}

type Prepared = Edition & { isStored: boolean };

/** The games from outside: those that this server offers, and every edition that its store has kept. */
export class Library implements Editions {
  offered: Edition[] = [];
  /** Why each of the other folders is not offered, a line for each fault. */
  faults: string[] = [];
  /** By id, the latest edition of each game that was offered once, or is by another server. */
  former = new Map<string, { edition: string; name: string }>();
  readonly #needs: Needs;
  /** One that no longer compiles is here too, so that it is not tried again. */
  readonly #editions = new Map<string, Edition | undefined>();
  readonly #fetches = new Map<string, Promise<Edition | undefined>>();

  private constructor(needs: Needs) {
    this.#needs = needs;
  }

  static async open(root: string | undefined, needs: Needs): Promise<Library> {
    const { builtIn, table, clock, logger } = needs;
    const library = new Library(needs);
    const { opened, faulty } = await openGames(root, builtIn, (folder) =>
      library.#prepare(readSource(folder)),
    );
    for (const game of opened) {
      try {
        await library.#keep(game);
        library.offered.push(game);
        // This only decides which edition an old room's lobby shows, so a full disk need not keep the game off the shelf.
        await table.markOffered(game.edition, clock.date()).catch(() => undefined);
      } catch (err) {
        logger.error({ err }, `${game.name} could not be stored`);
        library.faults.push(`${game.name} could not be stored, and so its matches could not be kept.`);
      }
    }
    library.faults.push(...faulty.flatMap(describeFaults));
    await library.refresh();
    return library;
  }

  /** All the rules that a new match may have. */
  get catalogue(): Game[] {
    return [...this.#needs.builtIn, ...this.offered.flatMap(({ versions }) => versions)];
  }

  nameOf(id: string): string | undefined {
    return findGame(this.catalogue, id)?.name ?? this.former.get(id)?.name;
  }

  /** Looks for what other servers have stored. */
  async refresh(): Promise<void> {
    const stored = await this.#needs.table.list();
    this.former = new Map(
      stored.flatMap((game) => (findGame(this.catalogue, game.id) ? [] : [[game.id, game]])),
    );
  }

  peek(edition: string | undefined): Edition | undefined {
    return this.#editions.get(edition ?? '');
  }

  async fetch(edition: string): Promise<Edition | undefined> {
    if (this.#editions.has(edition)) return this.peek(edition);
    const begun = this.#fetches.get(edition);
    if (begun) return begun;
    const fetching = this.#fetchStored(edition).finally(() => this.#fetches.delete(edition));
    this.#fetches.set(edition, fetching);
    return fetching;
  }

  /** The page's files. In a cluster, the page may have come from a server with other games. */
  async filesOf(digest: string): Promise<Compiled['files'] | undefined> {
    const known = [...this.#editions.values()].find((each) => each?.digest === digest);
    return (known ?? (await this.#cached(digest)))?.files;
  }

  async #fetchStored(edition: string): Promise<Edition | undefined> {
    const { table, logger } = this.#needs;
    const stored = await table.sourceOf(edition);
    if (stored === undefined) return undefined;
    const source = JSON.parse(stored) as Source;
    const prepare = (files: Source): Promise<Prepared | undefined> =>
      this.#prepare(files).catch((err: unknown) => {
        if (!(err instanceof Faulty)) throw err;
        return void logger.error({ edition, err }, 'A stored game no longer compiles');
      });
    const whole = await prepare(source);
    // What is stored only saves compiling it again.
    if (whole) await this.#keep(whole).catch(() => undefined);
    const game = whole ?? (await prepare(withoutScreens(source)));
    this.#editions.set(edition, game);
    return game;
  }

  async #cached(digest: string): Promise<Compiled | undefined> {
    const json = await this.#needs.table.compiledAs(digest);
    return json === undefined ? undefined : (JSON.parse(json) as Compiled);
  }

  async #prepare(source: Source): Promise<Prepared> {
    const { compiler } = this.#needs;
    const digest = compiler.digestOf(source);
    const cached = await this.#cached(digest);
    return { ...editionOf(cached ?? (await compiler.compile(source)), source, digest), isStored: !!cached };
  }

  async #keep(game: Prepared): Promise<void> {
    const { edition, rules, files, source } = game;
    if (!game.isStored) {
      const compiled = JSON.stringify({ edition, rules, files } satisfies Compiled);
      await this.#needs.table.keep({ ...game, source: JSON.stringify(source), compiled });
    }
    this.#editions.set(edition, game);
  }
}
