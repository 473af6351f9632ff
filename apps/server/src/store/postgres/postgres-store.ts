import type pg from 'pg';
import type { Logger } from 'pino';
import { DELETE_IDLE, LIST, PROBE, READ, READ_CHECKPOINT, WRITE_ROOM } from '../sql.ts';
import {
  END_OF_LOG,
  type Append,
  type IdleSince,
  type Stage,
  type Store,
  type StoredRoom,
} from '../store.ts';
import { createPool, migrated, transaction } from './connection.ts';

/** How long to wait for a lock. A batch holds every room's moves, so it soon gives up. */
const LOCK_MS = { batch: 100, other: 2000 };
const LOCK_NOT_AVAILABLE = '55P03';

// Every server takes its keys in the same order, so two batches never deadlock. A deleted room takes no more.
const APPEND = `
  INSERT INTO entries SELECT * FROM unnest($1::text[], $2::integer[], $3::bigint[], $4::text[]) AS added (code, position, at, body)
  WHERE position = 0 OR EXISTS (SELECT FROM rooms WHERE rooms.code = added.code) ORDER BY 1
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
  const insert = async (db: pg.Pool | pg.PoolClient): Promise<boolean[]> => {
    const { rows } = await db.query<{ code: string }>(APPEND, columns);
    const winners = new Set(rows.map(({ code }) => code));
    const written = appends.map(({ code }) => winners.delete(code));
    for (const [index, { code, stage, at, checkpoint }] of appends.entries()) {
      if (stage && written[index]) await db.query(WRITE_ROOM, [code, stage, at, checkpoint ?? null]);
    }
    return written;
  };
  return appends.some(({ stage }) => stage) ? transaction(pool, insert) : insert(pool);
}

export class PostgresStore implements Store {
  readonly shared = true;
  readonly #pool: pg.Pool;
  readonly #batches: pg.Pool;

  private constructor(url: string, logger: Logger) {
    this.#pool = createPool(url, LOCK_MS.other, logger);
    this.#batches = createPool(url, LOCK_MS.batch, logger);
  }

  static async open(url: string, logger: Logger): Promise<PostgresStore> {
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

  async touch(codes: string[], now: number): Promise<void> {
    await this.#pool.query('UPDATE rooms SET seen_at = $1 WHERE code = ANY($2)', [now, codes]);
  }

  sweep(idleSince: IdleSince): Promise<string[]> {
    return transaction(this.#pool, async (db) => {
      const codes: string[] = [];
      for (const limit of Object.entries(idleSince)) {
        for (const { code } of (await db.query<{ code: string }>(DELETE_IDLE, limit)).rows) codes.push(code);
      }
      await db.query('DELETE FROM entries WHERE code = ANY($1)', [codes]);
      return codes;
    });
  }

  delete(code: string): Promise<boolean> {
    return transaction(this.#pool, async (db) => {
      // An append that is under way ends first, and any later one finds the room gone.
      await db.query('LOCK entries IN SHARE ROW EXCLUSIVE MODE');
      await db.query('DELETE FROM entries WHERE code = $1', [code]);
      return (await db.query('DELETE FROM rooms WHERE code = $1', [code])).rowCount === 1;
    });
  }

  async list(after: string, limit: number): Promise<StoredRoom[]> {
    const { rows } = await this.#pool.query<{ code: string; stage: Stage; entries: number; at: string }>(
      LIST,
      [after, limit],
    );
    return rows.map(({ at, ...room }) => ({ ...room, activeAt: Number(at) }));
  }

  async usage(): Promise<{ rooms: number; bytes: number }> {
    const { rows } = await this.#pool.query<{ rooms: string; bytes: string }>(USAGE);
    return { rooms: Number(rows[0]?.rooms), bytes: Number(rows[0]?.bytes) };
  }

  async probe(): Promise<void> {
    await this.#pool.query(PROBE);
  }

  async close(): Promise<void> {
    await Promise.all([this.#pool.end(), this.#batches.end()]);
  }
}
