// What is done with a data folder from outside its server.
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, OperatorError } from '../../platform/operator-error.ts';
import type { Sql } from '../store.ts';
import { SqliteDatabase } from './database.ts';
import { isFull } from './disk.ts';
import { DATABASE_FILE } from './folder.ts';

const isDamaged = (error: unknown): boolean => /malformed|not a database/.test(messageOf(error));

function unreadable(folder: string, error: unknown): OperatorError {
  const cause = `The database in ${folder} cannot be read (${messageOf(error)}).`;
  if (isDamaged(error))
    return new OperatorError(
      `${cause} It is damaged. Keep a copy of the folder, and restore an earlier backup.`,
    );
  if (isFull(folder, error))
    return new OperatorError(
      `The disk that holds ${folder} is full, and SQLite needs a little space even to read. Nothing is damaged. Free some space, or copy the whole folder to another disk and give that as DATA_DIR.`,
    );
  return new OperatorError(
    `${cause} SQLite must write in that folder even to read it. Run this as the server's user, or copy the whole folder and give the copy as DATA_DIR.`,
  );
}

export function openExisting(folder: string): SqliteDatabase {
  const file = join(folder, DATABASE_FILE);
  let db: SqliteDatabase | undefined;
  try {
    db = statSync(file, { throwIfNoEntry: false }) && new SqliteDatabase(file);
    db?.exec('PRAGMA busy_timeout = 5000; SELECT count(*) FROM sqlite_schema');
  } catch (error) {
    db?.close();
    throw error instanceof OperatorError ? error : unreadable(folder, error);
  }
  if (db) return db;
  throw new OperatorError(`There is no database in ${folder}. Set DATA_DIR to the server's folder.`);
}

/** None, if there is no database that can be read. */
export function countRooms(folder: string): number {
  try {
    const db = openExisting(folder);
    const [count = 0] = db.column<number>('SELECT count(*) FROM rooms');
    db.close();
    return count;
  } catch {
    return 0;
  }
}

/** Copies a consistent snapshot of the database, also while a server is using it. */
export function backUp(folder: string, file: string): void {
  if (!existsSync(dirname(file)))
    throw new OperatorError(`There is no folder ${dirname(file)}. Make it first.`);
  if (existsSync(file)) throw new OperatorError(`${file} already exists. Choose another name.`);
  const partial = `${file}.${process.pid}.partial`;
  const db = openExisting(folder);
  try {
    // It holds the secrets of matches in progress, so it is for its owner alone from the start.
    writeFileSync(partial, '', { mode: 0o600 });
    db.run('VACUUM INTO $1', [partial]);
    renameSync(partial, file);
  } catch (error) {
    const cause = isFull(dirname(file), error) ? 'its disk is full' : messageOf(error);
    if (existsSync(partial)) rmSync(partial);
    throw isDamaged(error)
      ? unreadable(folder, error)
      : new OperatorError(`Cannot write the backup ${file} (${cause}).`);
  } finally {
    db.close();
  }
}

/** The tables of a folder that a server may be using. */
export function openBeside(folder: string): Sql & { close(): Promise<void> } {
  const db = openExisting(folder);
  return {
    select: async ([sql, values]) => db.rows(sql, values),
    change: async (statements) => db.transaction(() => db.change(statements)),
    close: async () => db.close(),
  };
}
