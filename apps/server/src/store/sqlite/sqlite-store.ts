import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, OperatorError } from '../../operator-error.ts';
import { pending } from '../migrations.ts';
import { DELETE_IDLE, LIST, PROBE, READ, READ_CHECKPOINT, WRITE_ROOM } from '../sql.ts';
import {
  END_OF_LOG,
  type Append,
  type IdleSince,
  type Stage,
  type Store,
  type StoredRoom,
} from '../store.ts';
import { SqliteDatabase } from './database.ts';
import { MIGRATIONS } from './migrations.ts';

export const DATABASE_FILE = 'tableside.db';

const APPEND = 'INSERT INTO entries VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING';
const LENGTH = 'SELECT coalesce(max(position) + 1, 0) FROM entries WHERE code = $1';

/** The operating system lets go of this lock however the process ends, so it is never stale. */
function lockFolder(folder: string): SqliteDatabase {
  const lock = new SqliteDatabase(join(folder, 'server.lock'));
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if (!messageOf(error).includes('locked')) throw error;
    throw new OperatorError(
      `Another Tableside is already using ${folder}. Stop it, or choose another DATA_DIR.`,
    );
  }
}

function migrate(db: SqliteDatabase): void {
  db.exec('PRAGMA busy_timeout = 2000');
  const migrations = pending(MIGRATIONS, db.column<number>('PRAGMA user_version')[0] ?? 0);
  // FULL syncs the log at every commit, and fullfsync makes macOS do so too: a power cut loses nothing acknowledged.
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  db.exec('PRAGMA secure_delete = ON');
  // One transaction, so a server that is killed on the way leaves the database as it found it.
  db.transaction(() => db.exec([...migrations, `PRAGMA user_version = ${MIGRATIONS.length}`].join(';')));
  // A migration may have passed the whole database through the write-ahead log, which never shrinks by itself.
  if (migrations.length > 0) db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  // Waiting for a lock holds up every room, so once serving it is better to answer `unavailable`.
  db.exec('PRAGMA busy_timeout = 20');
}

/** Runs synchronous work so that a throw becomes a rejection. */
const attempt = <T>(work: () => T): Promise<T> => new Promise((resolve) => resolve(work()));

export class SqliteStore implements Store {
  readonly shared = false;
  readonly #lock: SqliteDatabase;
  readonly #db: SqliteDatabase;

  constructor(folder: string) {
    let lock: SqliteDatabase | undefined;
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      this.#lock = lock = lockFolder(folder);
      this.#db = new SqliteDatabase(join(folder, DATABASE_FILE));
      migrate(this.#db);
    } catch (error) {
      lock?.exec('ROLLBACK');
      lock?.close();
      if (error instanceof OperatorError) throw error;
      throw new OperatorError(
        `Cannot use the data folder ${folder} (${messageOf(error)}). Choose another with DATA_DIR.`,
      );
    }
  }

  append(appends: Append[]): Promise<boolean[]> {
    const write = ({ code, position, at, body, stage, checkpoint }: Append): boolean => {
      const written = this.#db.run(APPEND, [code, position, at, body]) > 0;
      if (written && stage) this.#db.run(WRITE_ROOM, [code, stage, at, checkpoint ?? null]);
      return written;
    };
    return attempt(() => this.#db.transaction(() => appends.map(write)));
  }

  read(code: string, from: number, to = END_OF_LOG): Promise<string[]> {
    return attempt(() => this.#db.column<string>(READ, [code, from, to]));
  }

  checkpoint(code: string): Promise<string | undefined> {
    return attempt(() => this.#db.column<string | null>(READ_CHECKPOINT, [code])[0] ?? undefined);
  }

  lengths(codes: string[]): Promise<Map<string, number>> {
    return attempt(
      () => new Map(codes.map((code) => [code, this.#db.column<number>(LENGTH, [code])[0] ?? 0])),
    );
  }

  touch(codes: string[], now: number): Promise<void> {
    const touch = (code: string): number =>
      this.#db.run('UPDATE rooms SET seen_at = $1 WHERE code = $2', [now, code]);
    return attempt(() => this.#db.transaction(() => codes.forEach(touch)));
  }

  sweep(idleSince: IdleSince): Promise<string[]> {
    const sweep = (): string[] => {
      const codes = Object.entries(idleSince).flatMap((limit) => this.#db.column<string>(DELETE_IDLE, limit));
      for (const code of codes) this.#db.run('DELETE FROM entries WHERE code = $1', [code]);
      return codes;
    };
    return attempt(() => this.#db.transaction(sweep));
  }

  /** What it deletes is overwritten too, in the database and in its write-ahead log. */
  delete(code: string): Promise<boolean> {
    const remove = (table: string): number => this.#db.run(`DELETE FROM ${table} WHERE code = $1`, [code]);
    return attempt(() => {
      const removed = this.#db.transaction(() => remove('entries') + remove('rooms'));
      this.#db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      return removed > 0;
    });
  }

  list(after: string, limit: number): Promise<StoredRoom[]> {
    return attempt(() =>
      this.#db
        .rows<[string, Stage, number, number]>(LIST, [after, limit])
        .map(([code, stage, entries, activeAt]) => ({ code, stage, entries, activeAt })),
    );
  }

  usage(): Promise<{ rooms: number; bytes: number }> {
    const value = (sql: string): number => this.#db.column<number>(sql)[0] ?? 0;
    return attempt(() => ({
      rooms: value('SELECT count(*) FROM rooms'),
      bytes: value('PRAGMA page_count') * value('PRAGMA page_size'),
    }));
  }

  probe(): Promise<void> {
    return attempt(() => void this.#db.transaction(() => this.#db.run(PROBE)));
  }

  close(): Promise<void> {
    return attempt(() => {
      // libsql lets go of the file only when its statements are collected, too late for SQLite's own last checkpoint.
      this.#db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      this.#db.close();
      this.#lock.exec('ROLLBACK');
      this.#lock.close();
    });
  }
}
