import { IDLE, LIST, PLAYING_ON, READ, READ_CHECKPOINT } from '../sql.ts';
import { END_OF_LOG, type Stage, type Statement, type StoredRoom, type Usage, type Value } from '../store.ts';
import type { SqliteDatabase } from './database.ts';
import { freeBytes } from './disk.ts';

const LENGTH = 'SELECT coalesce(max(position) + 1, 0) FROM entries WHERE code = $1 AND $1 NOT IN doomed';

/** The half of a store that writes nothing. In WAL mode it never waits for a commit. */
export class SqliteReader {
  protected readonly db: SqliteDatabase;
  protected readonly folder: string;

  constructor(db: SqliteDatabase, folder: string) {
    this.folder = folder;
    this.db = db;
  }

  async read(code: string, from: number, to = END_OF_LOG): Promise<string[]> {
    const entries = this.db.column<string>(READ, [code, from, to]);
    return this.isDoomed(code) ? [] : entries;
  }

  async checkpoint(code: string): Promise<string | undefined> {
    return this.db.column<string | null>(READ_CHECKPOINT, [code])[0] ?? undefined;
  }

  async lengths(codes: string[]): Promise<Map<string, number>> {
    return new Map(codes.map((code) => [code, this.db.column<number>(LENGTH, [code])[0] ?? 0]));
  }

  async idle(stage: Stage, since: number): Promise<string[]> {
    return this.db.column<string>(IDLE, [stage, since]);
  }

  async playingOn(): Promise<string[]> {
    return this.db.column<string>(PLAYING_ON);
  }

  async list(after: string, limit: number): Promise<StoredRoom[]> {
    return this.db
      .rows<[string, Stage, number, number]>(LIST, [after, limit])
      .map(([code, stage, entries, activeAt]) => ({ code, stage, entries, activeAt }));
  }

  async usage(): Promise<Usage> {
    const value = (sql: string): number => this.db.column<number>(sql)[0] ?? 0;
    const [pageBytes, unusedPages] = [value('PRAGMA page_size'), value('PRAGMA freelist_count')];
    return {
      rooms: value('SELECT count(*) FROM rooms'),
      bytes: (value('PRAGMA page_count') - unusedPages) * pageBytes,
      // The file never shrinks, but what was deleted leaves room inside it.
      freeBytes: freeBytes(this.folder) + unusedPages * pageBytes,
    };
  }

  async select([sql, values]: Statement): Promise<Value[][]> {
    return this.db.rows(sql, values);
  }

  async close(): Promise<void> {
    this.db.close();
  }

  /** Whether a room has been deleted, though some of its entries are still to be erased. */
  protected isDoomed(code: string): boolean {
    return this.db.rows('SELECT 1 FROM doomed WHERE code = $1', [code]).length > 0;
  }
}
