import pg from 'pg';
import type { Logger } from 'pino';
import { messageOf, OperatorError } from '../../operator-error.ts';
import { pending } from '../migrations.ts';
import { DELETE_IDLE, PROBE, READ, READ_CHECKPOINT, WRITE_ROOM } from '../sql.ts';
import { END_OF_LOG, type Append, type IdleSince, type Store } from '../store.ts';
import { MIGRATIONS } from './migrations.ts';

/** Any number that no other program on the database locks. */
const MIGRATION_LOCK = 0x7ab1e;
const PATIENCE_MS = 4000;

// Every server takes its keys in the same order, so two batches never deadlock.
const APPEND = `
  INSERT INTO entries SELECT * FROM unnest($1::text[], $2::integer[], $3::bigint[], $4::text[]) ORDER BY 1
  ON CONFLICT DO NOTHING RETURNING code`;

const LENGTHS = `
  SELECT wanted AS code, (SELECT coalesce(max(position) + 1, 0) FROM entries WHERE code = wanted) AS length
  FROM unnest($1::text[]) AS wanted`;

export class PostgresStore implements Store {
  readonly shared = true;
  readonly #pool: pg.Pool;

  private constructor(url: string, logger: Logger) {
    this.#pool = new pg.Pool({
      connectionString: url,
      connectionTimeoutMillis: PATIENCE_MS,
      query_timeout: PATIENCE_MS,
    });
    // Without these listeners a dropped connection would end the process. A query on it fails by itself.
    this.#pool.on('error', (error) => logger.warn(`PostgreSQL dropped a connection: ${error.message}`));
    this.#pool.on('connect', (client) => client.on('error', () => undefined));
  }

  static async open(url: string, logger: Logger): Promise<PostgresStore> {
    const store = new PostgresStore(url, logger);
    try {
      await store.#migrate();
      return store;
    } catch (error) {
      await store.close();
      throw error instanceof OperatorError
        ? error
        : new OperatorError(`Cannot use the database at DATABASE_URL (${messageOf(error)}).`);
    }
  }

  async append(appends: Append[]): Promise<boolean[]> {
    const columns = (['code', 'position', 'at', 'body'] as const).map((field) =>
      appends.map((append) => append[field]),
    );
    const write = async (db: pg.Pool | pg.PoolClient): Promise<boolean[]> => {
      const { rows } = await db.query<{ code: string }>(APPEND, columns);
      const winners = new Set(rows.map(({ code }) => code));
      const written = appends.map(({ code }) => winners.delete(code));
      for (const [index, { code, stage, at, checkpoint }] of appends.entries()) {
        if (stage && written[index]) await db.query(WRITE_ROOM, [code, stage, at, checkpoint ?? null]);
      }
      return written;
    };
    return appends.some(({ stage }) => stage) ? this.#transaction(write) : write(this.#pool);
  }

  async read(code: string, from: number, to = END_OF_LOG): Promise<string[]> {
    const { rows } = await this.#pool.query<{ body: string }>(READ, [code, from, to]);
    return rows.map(({ body }) => body);
  }

  async checkpoint(code: string): Promise<string | undefined> {
    const { rows } = await this.#pool.query<{ checkpoint: string | null }>(READ_CHECKPOINT, [code]);
    return rows[0]?.checkpoint ?? undefined;
  }

  async lengths(codes: string[]): Promise<Map<string, number>> {
    const { rows } = await this.#pool.query<{ code: string; length: number }>(LENGTHS, [codes]);
    return new Map(rows.map(({ code, length }) => [code, length]));
  }

  async touch(codes: string[], now: number): Promise<void> {
    await this.#pool.query('UPDATE rooms SET seen_at = $1 WHERE code = ANY($2)', [now, codes]);
  }

  sweep(idleSince: IdleSince): Promise<number> {
    return this.#transaction(async (db) => {
      const codes: string[] = [];
      for (const limit of Object.entries(idleSince)) {
        for (const { code } of (await db.query<{ code: string }>(DELETE_IDLE, limit)).rows) codes.push(code);
      }
      await db.query('DELETE FROM entries WHERE code = ANY($1)', [codes]);
      return codes.length;
    });
  }

  async probe(): Promise<void> {
    await this.#pool.query(PROBE);
  }

  close(): Promise<void> {
    return this.#pool.end();
  }

  #migrate(): Promise<void> {
    return this.#transaction(async (db) => {
      // Servers that start together take turns here.
      await db.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      await db.query('CREATE TABLE IF NOT EXISTS schema_versions (version integer PRIMARY KEY)');
      const { rows } = await db.query<{ version: number | null }>(
        'SELECT max(version) AS version FROM schema_versions',
      );
      for (const migration of pending(MIGRATIONS, rows[0]?.version ?? 0)) await db.query(migration);
      await db.query('INSERT INTO schema_versions VALUES ($1) ON CONFLICT DO NOTHING', [MIGRATIONS.length]);
    });
  }

  async #transaction<T>(work: (db: pg.PoolClient) => Promise<T>): Promise<T> {
    const db = await this.#pool.connect();
    try {
      await db.query('BEGIN');
      const result = await work(db);
      await db.query('COMMIT');
      db.release();
      return result;
    } catch (error) {
      db.release(true); // Closing the connection rolls back, even one that no longer answers.
      throw error;
    }
  }
}
