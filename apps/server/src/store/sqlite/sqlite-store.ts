import { setImmediate as otherCalls } from 'node:timers/promises';
import { DiskFull } from '../faults.ts';
import { IS_IDLE, PROBE, roomWritesOf } from '../sql.ts';
import { END_OF_TIME, type Append, type Statement, type Store } from '../store.ts';
import { fillReserve, isFull, releaseReserve } from './disk.ts';
import { doom, eraseSlice, hasDoomed } from './doomed.ts';
import { openFolder } from './folder.ts';
import { SqliteReader } from './sqlite-reader.ts';

/** Waiting for a lock holds up every room's moves, so it is soon better to answer `unavailable`. */
const LOCK_MS = 200;
const TIDY_AGAIN_MS = 1000;
/** How many entries one transaction deletes. Other rooms' moves wait for it, and a full disk has room for only a few. */
const SLICE = { usual: 1000, onFullDisk: 100 };

const APPEND = 'INSERT INTO entries VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING';

/** Each call blocks its thread until the disk has answered, so a server runs this by way of `threaded-store.ts`. */
export class SqliteStore extends SqliteReader implements Store {
  readonly shared = false;
  readonly #unlock: () => void;
  /** The write-ahead log may hold what has been deleted: by this server, or by one that was killed. */
  #mustEmptyWal = true;
  #tidying: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(folder: string) {
    const { db, unlock } = openFolder(folder);
    super(db, folder);
    this.#unlock = unlock;
    void this.#tidy(LOCK_MS);
  }

  async append(appends: Append[]): Promise<boolean[]> {
    const write = (append: Append): boolean => {
      const { code, position, at, body } = append;
      if (position === 0 && this.isDoomed(code)) return false;
      const written = this.db.run(APPEND, [code, position, at, body]) > 0;
      if (written) this.db.change(roomWritesOf(append));
      return written;
    };
    return this.#write(() => appends.map(write));
  }

  async touch(codes: string[], date: number): Promise<void> {
    this.#write(() => {
      for (const code of codes)
        this.db.run('UPDATE rooms SET seen_at = $1 WHERE code = $2 AND seen_at < $1', [date, code]);
    });
  }

  async delete(code: string, idleSince = END_OF_TIME): Promise<boolean> {
    return (await this.deleteAll([code], idleSince)).length > 0;
  }

  /** The rooms are gone in one step. Their entries are then overwritten: at once, or else as soon as nothing prevents it. */
  async deleteAll(codes: string[], idleSince = END_OF_TIME): Promise<string[]> {
    const idle = codes.filter(
      (code) =>
        this.db.rows(`SELECT 1 FROM rooms WHERE code = $1 AND ${IS_IDLE}`, [code, idleSince]).length > 0,
    );
    if (idle.length === 0) return idle;
    try {
      this.#writeToMakeRoom(() => doom(this.db, idle));
    } finally {
      await this.#tidy(this.#mustEmptyWal ? 0 : LOCK_MS);
    }
    return idle;
  }

  /** Erases what is left of deleted rooms, while others write between the slices. Answers whether it came to the end. */
  async eraseDoomed(): Promise<boolean> {
    try {
      while (!this.#closed && hasDoomed(this.db)) {
        this.#mustEmptyWal = true;
        this.#writeToMakeRoom((slice) => eraseSlice(this.db, slice));
        if (hasDoomed(this.db)) await otherCalls();
      }
      return true;
    } catch {
      return false;
    }
  }

  async change(statements: Statement[]): Promise<number[]> {
    return this.#write(() => this.db.change(statements));
  }

  async probe(): Promise<void> {
    this.#write(() => this.db.run(PROBE));
  }

  override async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#tidying);
    // libsql lets go of the file only when its statements are collected, too late for SQLite's own last checkpoint.
    if (!this.#emptyWal(LOCK_MS)) {
      releaseReserve(this.folder);
      this.#emptyWal(0);
      fillReserve(this.folder);
    }
    await super.close();
    this.#unlock();
  }

  /** Deleting must work on a full disk, so it may use the reserve. */
  #writeToMakeRoom<T>(work: (slice: number) => T): T {
    try {
      return this.#write(() => work(SLICE.usual));
    } catch (error) {
      if (!(error instanceof DiskFull)) throw error;
      releaseReserve(this.folder);
      this.#emptyWal(LOCK_MS);
      return this.#write(() => work(SLICE.onFullDisk));
    }
  }

  /** On a full disk the write-ahead log cannot grow, but the database may have free pages that can take what it holds. */
  #write<T>(work: () => T, mayEmptyWal = true): T {
    try {
      return this.db.transaction(work);
    } catch (error) {
      if (!isFull(this.folder, error)) throw error;
      if (mayEmptyWal && this.#emptyWal(0)) return this.#write(work, false);
      throw new DiskFull(
        `The disk that holds ${this.folder} is full. Nothing is lost, and play goes on once there is room. Free some space on it, or delete rooms at /admin, which needs ADMIN_KEY.`,
      );
    }
  }

  /** Moves the write-ahead log into the database. If a reader or a full disk prevents that, it stays whole, and nothing is lost. */
  #emptyWal(waitMs: number): boolean {
    try {
      this.db.exec(`PRAGMA busy_timeout = ${waitMs}`);
      const [isBusy] = this.db.column<number>('PRAGMA wal_checkpoint(TRUNCATE)');
      return isBusy === 0;
    } catch {
      return false;
    } finally {
      this.db.exec(`PRAGMA busy_timeout = ${LOCK_MS}`);
    }
  }

  /** Erases what has been deleted, empties the write-ahead log if need be, and fills the reserve. It tries each second until all are done. */
  async #tidy(waitMs: number): Promise<void> {
    const isErased = await this.eraseDoomed();
    if (this.#closed) return;
    clearTimeout(this.#tidying);
    this.#mustEmptyWal &&= !this.#emptyWal(waitMs);
    if (fillReserve(this.folder) && isErased && !this.#mustEmptyWal) return;
    this.#tidying = setTimeout(() => void this.#tidy(0), TIDY_AGAIN_MS).unref();
  }
}
