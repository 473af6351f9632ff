// What is done with a data folder from outside its server.
import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, OperatorError } from '../../platform/operator-error.ts';
import { SqliteDatabase } from './database.ts';
import { DATABASE_FILE } from './sqlite-store.ts';

export function openExisting(folder: string): SqliteDatabase {
  const file = join(folder, DATABASE_FILE);
  if (existsSync(file)) return new SqliteDatabase(file);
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
  if (existsSync(file)) throw new OperatorError(`${file} already exists. Choose another name.`);
  const partial = `${file}.${process.pid}.partial`;
  const db = openExisting(folder);
  try {
    db.exec('PRAGMA busy_timeout = 5000');
    // It holds the secrets of matches in progress, so it is for its owner alone from the start.
    writeFileSync(partial, '', { mode: 0o600 });
    db.run('VACUUM INTO $1', [partial]);
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new OperatorError(`Cannot write the backup ${file} (${messageOf(error)}).`);
  } finally {
    db.close();
  }
}
