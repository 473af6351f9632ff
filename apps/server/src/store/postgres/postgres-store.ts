import type pg from 'pg';
import type { Logger } from 'pino';
import { IDLE, IS_IDLE, LIST, PLAYING_ON, PROBE, READ, READ_CHECKPOINT, roomWritesOf } from '../sql.ts';
import {
  END_OF_LOG,
  END_OF_TIME,
  type Append,
  type Roll,
  type Stage,
  type Statement,
  type Store,
  type StoredRoom,
  type Usage,
  type Value,
} from '../store.ts';
import { createPool, migrated, transaction, waitForPostgres } from './connection.ts';
import { rollIn } from './roll.ts';

/** How long to wait for a lock. A batch holds every room's moves, so it soon gives up. */
const LOCK_MS = { batch: 100, other: 2000 };
const LOCK_NOT_AVAILABLE = '55P03';

// Every server takes its keys in the same order, so two batches never deadlock. Holding a room's row makes a deletion
// wait for this append, and a later append find the room gone.
const APPEND = `
  INSERT INTO entries SELECT * FROM unnest($1::text[], $2::integer[], $3::bigint[], $4::text[]) AS added (code, position, at, body)
  WHERE position = 0 OR EXISTS (SELECT FROM rooms WHERE rooms.code = added.code FOR KEY SHARE) ORDER BY 1
  ON CONFLICT DO NOTHING RETURNING code`;

const LENGTHS = `
  SELECT wanted AS code, (SELECT coalesce(max(position) + 1, 0) FROM entries WHERE code = wanted) AS length
  FROM unnest($1::text[]) AS wanted`;

const USAGE = `
  SELECT count(*) AS rooms, pg_total_relation_size('entries') + pg_total_relation_size('rooms') AS bytes FROM rooms`;

function write(pool: pg.Pool, appends: Append[]): Promise<boolean[]> {
  const columns = (['code', 'position', 'at', 'body'] as const).map((field) =>
    appends.map((append) => append[field]),
  );
  const roomWrites = appends.map(roomWritesOf);
  const insert = async (db: pg.Pool | pg.PoolClient): Promise<boolean[]> => {
    const { rows } = await db.query<{ code: string }>(APPEND, columns);
    const winners = new Set(rows.map(({ code }) => code));
    const written = appends.map(({ code }) => winners.delete(code));
    for (const [sql, values] of roomWrites.filter((_, index) => written[index]).flat())
      await db.query(sql, values);
    return written;
  };
  return roomWrites.some(({ length }) => length > 0) ? transaction(pool, insert) : insert(pool);
}

export class PostgresStore implements Store {
  readonly shared = true;
  readonly roll: Roll;
  readonly #pool: pg.Pool;
  readonly #batches: pg.Pool;

  private constructor(url: string, logger: Logger) {
    this.#pool = createPool(url, LOCK_MS.other, logger);
    this.#batches = createPool(url, LOCK_MS.batch, logger);
    this.roll = rollIn(this.#pool);
  }

  static async open(url: string, logger: Logger): Promise<PostgresStore> {
    await waitForPostgres(url, logger);
    await migrated(url);
    return new PostgresStore(url, logger);
  }

  /** A batch that meets a lock is broken up, so that only the room that is locked goes on waiting. */
  async append(appends: Append[]): Promise<(boolean | Promise<boolean>)[]> {
    try {
      return await write(this.#batches, appends);
    } catch (error) {
      if ((error as pg.DatabaseError).code !== LOCK_NOT_AVAILABLE) throw error;
      return appends.map(async (append) => (await write(this.#pool, [append])).includes(true));
    }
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

  async touch(codes: string[], date: number): Promise<void> {
    await this.#pool.query('UPDATE rooms SET seen_at = $1 WHERE code = ANY($2) AND seen_at < $1', [
      date,
      codes,
    ]);
  }

  async idle(stage: Stage, since: number): Promise<string[]> {
    return (await this.#pool.query<{ code: string }>(IDLE, [stage, since])).rows.map(({ code }) => code);
  }

  async playingOn(): Promise<string[]> {
    return (await this.#pool.query<{ code: string }>(PLAYING_ON)).rows.map(({ code }) => code);
  }

  /** It locks only the room's own rows. A lock on the table would wait behind a vacuum, and every append behind that. */
  delete(code: string, idleSince = END_OF_TIME): Promise<boolean> {
    return transaction(this.#pool, async (db) => {
      const { rowCount } = await db.query(`DELETE FROM rooms WHERE code = $1 AND ${IS_IDLE}`, [
        code,
        idleSince,
      ]);
      if (rowCount === 1) await db.query('DELETE FROM entries WHERE code = $1', [code]);
      return rowCount === 1;
    });
  }

  deleteAll(codes: string[]): Promise<string[]> {
    return transaction(this.#pool, async (db) => {
      const { rows } = await db.query<{ code: string }>(
        'DELETE FROM rooms WHERE code = ANY($1) RETURNING code',
        [codes],
      );
      await db.query('DELETE FROM entries WHERE code = ANY($1)', [codes]);
      return rows.map(({ code }) => code);
    });
  }

  async list(after: string, limit: number): Promise<StoredRoom[]> {
    const { rows } = await this.#pool.query<{ code: string; stage: Stage; entries: number; at: string }>(
      LIST,
      [after, limit],
    );
    return rows.map(({ at, ...room }) => ({ ...room, activeAt: Number(at) }));
  }

  async usage(): Promise<Usage> {
    const { rows } = await this.#pool.query<{ rooms: string; bytes: string }>(USAGE);
    return { rooms: Number(rows[0]?.rooms), bytes: Number(rows[0]?.bytes) };
  }

  async select([text, values]: Statement): Promise<Value[][]> {
    return (await this.#pool.query<Value[]>({ text, values, rowMode: 'array' })).rows;
  }

  change(statements: Statement[]): Promise<number[]> {
    return transaction(this.#pool, async (db) => {
      const changed: number[] = [];
      for (const [sql, values] of statements) changed.push((await db.query(sql, values)).rowCount ?? 0);
      return changed;
    });
  }

  async probe(): Promise<void> {
    await this.#pool.query(PROBE);
  }

  async close(): Promise<void> {
    await Promise.all([this.#pool.end(), this.#batches.end()]);
  }
}
