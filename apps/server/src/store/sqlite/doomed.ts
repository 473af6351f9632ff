// Erasing a long log at once would hold up every other room. So a deleted room is marked as doomed, which hides it, and its
// entries go a slice at a time. A server that is stopped on the way finishes at its next start.
import type { SqliteDatabase } from './database.ts';

/** About a tournament's round. */
const ROOMS_IN_A_SLICE = 64;

const ERASE = `
  DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries WHERE code = $1 ORDER BY position LIMIT $2)`;

export function doom(db: SqliteDatabase, codes: string[]): void {
  for (const code of codes) {
    db.run('DELETE FROM rooms WHERE code = $1', [code]);
    db.run('INSERT INTO doomed VALUES ($1)', [code]);
  }
}

export const hasDoomed = (db: SqliteDatabase): boolean => db.rows('SELECT 1 FROM doomed LIMIT 1').length > 0;

/** It takes the oldest entries of many rooms, since those of rooms that played together lie together in the file. */
export function eraseSlice(db: SqliteDatabase, entries: number): void {
  const codes = db.column<string>('SELECT code FROM doomed LIMIT $1', [ROOMS_IN_A_SLICE]);
  const share = Math.ceil(entries / codes.length);
  for (const code of codes)
    if (db.run(ERASE, [code, share]) < share) db.run('DELETE FROM doomed WHERE code = $1', [code]);
}
