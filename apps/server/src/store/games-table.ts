import type { Sql } from './store.ts';

/** A migration of both databases, which is never to be changed. */
export const GAME_TABLES = `
  -- Every edition of every game from outside that has been offered. The last two columns only save compiling it again.
  CREATE TABLE games (
    edition text PRIMARY KEY, id text NOT NULL, name text NOT NULL, offered_at bigint NOT NULL,
    source text NOT NULL, digest text NOT NULL, compiled text NOT NULL
  );`;

export interface StoredGame {
  edition: string;
  id: string;
  name: string;
  /** JSON, as `compiled` is. */
  source: string;
  /** A hash of the source and of the Tableside that compiled it. */
  digest: string;
  compiled: string;
}

/** The games from outside, which are kept so that a match outlasts an edit to its game, or its removal. */
export class GamesTable {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Every edition, the one that was offered last coming last. */
  async list(): Promise<Pick<StoredGame, 'edition' | 'id' | 'name'>[]> {
    const rows = await this.#sql.select(['SELECT edition, id, name FROM games ORDER BY offered_at', []]);
    return rows.map(([edition, id, name]) => ({
      edition: String(edition),
      id: String(id),
      name: String(name),
    }));
  }

  async sourceOf(edition: string): Promise<string | undefined> {
    const [row] = await this.#sql.select(['SELECT source FROM games WHERE edition = $1', [edition]]);
    return row && String(row[0]);
  }

  async compiledAs(digest: string): Promise<string | undefined> {
    const [row] = await this.#sql.select(['SELECT compiled FROM games WHERE digest = $1', [digest]]);
    return row && String(row[0]);
  }

  /** An edition that is there already takes the newer screens. */
  async keep({ edition, id, name, source, digest, compiled }: StoredGame): Promise<void> {
    await this.#sql.change([
      [
        `INSERT INTO games VALUES ($1, $2, $3, 0, $4, $5, $6) ON CONFLICT (edition)
         DO UPDATE SET source = excluded.source, digest = excluded.digest, compiled = excluded.compiled`,
        [edition, id, name, source, digest, compiled],
      ],
    ]);
  }

  async markOffered(edition: string, date: number): Promise<void> {
    await this.#sql.change([['UPDATE games SET offered_at = $1 WHERE edition = $2', [date, edition]]]);
  }
}
