import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, OperatorError } from '../../platform/operator-error.ts';
import { pending } from '../migrations.ts';
import { DELETE_IDLE, PROBE, WRITE_ROOM } from '../sql.ts';
import type { Append, IdleSince, Store } from '../store.ts';
import { SqliteDatabase } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { SqliteReader } from './sqlite-reader.ts';

export const DATABASE_FILE = 'tableside.db';

const APPEND = 'INSERT INTO entries VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING';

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
  // Waiting for a lock holds up every room's moves, so once serving it is better to answer `unavailable`.
  db.exec('PRAGMA busy_timeout = 200');
}

function openFolder(folder: string): { lock: SqliteDatabase; db: SqliteDatabase } {
  let lock: SqliteDatabase | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = lockFolder(folder);
    const db = new SqliteDatabase(join(folder, DATABASE_FILE));
    migrate(db);
    return { lock, db };
  } catch (error) {
    lock?.exec('ROLLBACK');
    lock?.close();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `Cannot use the data folder ${folder} (${messageOf(error)}). Check that this user may write to it and to its files, restore a backup if the database is damaged, or choose another with DATA_DIR.`,
    );
  }
}

/** Each call blocks its thread until the disk has answered, so a server runs this by way of `threaded-store.ts`. */
export class SqliteStore extends SqliteReader implements Store {
  readonly shared = false;
  readonly #lock: SqliteDatabase;

  constructor(folder: string) {
    const { lock, db } = openFolder(folder);
    super(db);
    this.#lock = lock;
  }

  async append(appends: Append[]): Promise<boolean[]> {
    const write = ({ code, position, at, body, stage, checkpoint }: Append): boolean => {
      const written = this.db.run(APPEND, [code, position, at, body]) > 0;
      if (written && stage) this.db.run(WRITE_ROOM, [code, stage, at, checkpoint ?? null]);
      return written;
    };
    return this.db.transaction(() => appends.map(write));
  }

  async touch(codes: string[], now: number): Promise<void> {
    this.db.transaction(() => {
      for (const code of codes) this.db.run('UPDATE rooms SET seen_at = $1 WHERE code = $2', [now, code]);
    });
  }

  async sweep(idleSince: IdleSince): Promise<string[]> {
    return this.db.transaction(() => {
      const codes = Object.entries(idleSince).flatMap((limit) => this.db.column<string>(DELETE_IDLE, limit));
      for (const code of codes) this.db.run('DELETE FROM entries WHERE code = $1', [code]);
      return codes;
    });
  }

  /** What it deletes is overwritten too, in the database and in its write-ahead log. */
  async delete(code: string): Promise<boolean> {
    const remove = (table: string): number => this.db.run(`DELETE FROM ${table} WHERE code = $1`, [code]);
    const removed = this.db.transaction(() => remove('entries') + remove('rooms'));
    this.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    return removed > 0;
  }

  async probe(): Promise<void> {
    this.db.transaction(() => this.db.run(PROBE));
  }

  override async close(): Promise<void> {
    // libsql lets go of the file only when its statements are collected, too late for SQLite's own last checkpoint.
    this.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    await super.close();
    this.#lock.exec('ROLLBACK');
    this.#lock.close();
  }
}
