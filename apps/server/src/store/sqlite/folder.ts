// Opening a data folder, for the one server that may use it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, OperatorError } from '../../platform/operator-error.ts';
import { DiskFull } from '../faults.ts';
import { pending } from '../migrations.ts';
import { SqliteDatabase } from './database.ts';
import { isFull, releaseReserve } from './disk.ts';
import { MIGRATIONS } from './migrations.ts';

export const DATABASE_FILE = 'tableside.db';

export interface OpenFolder {
  db: SqliteDatabase;
  unlock(): void;
}

/** The operating system lets go of this lock however the process ends, so it is never stale. */
function lockFolder(folder: string): () => void {
  const lock = new SqliteDatabase(join(folder, 'server.lock'));
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!messageOf(error).includes('locked')) throw error;
    throw new OperatorError(
      `Another Tableside is already using ${folder}. Stop it, or choose another DATA_DIR.`,
    );
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}

function migrate(db: SqliteDatabase, folder: string): void {
  db.exec('PRAGMA busy_timeout = 2000');
  const migrations = pending(MIGRATIONS, db.column<number>('PRAGMA user_version')[0] ?? 0);
  // FULL syncs the log at every commit, and fullfsync makes macOS do so too: a power cut loses nothing acknowledged.
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  db.exec('PRAGMA secure_delete = ON');
  // Every move waits while the write-ahead log is moved into the database. A quarter of SQLite's usual size takes about 5 ms.
  db.exec('PRAGMA wal_autocheckpoint = 250');
  try {
    // One transaction, so a server that is killed on the way leaves the database as it found it.
    db.transaction(() => db.exec([...migrations, `PRAGMA user_version = ${MIGRATIONS.length}`].join(';')));
  } catch (error) {
    // With nothing to migrate, that only showed whether the file can be written. The operator may be here to make room.
    if (migrations.length > 0 || !isFull(folder, error)) throw error;
  }
}

function open(folder: string): OpenFolder {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(folder);
  let db: SqliteDatabase | undefined;
  try {
    db = new SqliteDatabase(join(folder, DATABASE_FILE));
    migrate(db, folder);
    return { db, unlock };
  } catch (error) {
    db?.close();
    unlock();
    throw error;
  }
}

function explained(folder: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  if (isFull(folder, error))
    return new DiskFull(
      `The disk that holds ${folder} is full. Nothing is lost. Free some space on it, or move the whole folder to another disk and give that as DATA_DIR.`,
    );
  return new OperatorError(
    `Cannot use the data folder ${folder} (${messageOf(error)}). Check that this user may write to it and to its files, restore a backup if the database is damaged, or choose another with DATA_DIR.`,
  );
}

export function openFolder(folder: string, mayUseReserve = true): OpenFolder {
  try {
    return open(folder);
  } catch (error) {
    if (!mayUseReserve || !isFull(folder, error)) throw explained(folder, error);
    releaseReserve(folder);
    return openFolder(folder, false);
  }
}
