import { setImmediate as nextTurn } from 'node:timers/promises';
import { DiskFull } from '../faults.ts';
import { IS_IDLE, PROBE, roomWritesOf } from '../sql.ts';
import { END_OF_TIME, type Append, type Statement, type Store } from '../store.ts';
import { fillReserve, isFull, releaseReserve } from './disk.ts';
import { openFolder } from './folder.ts';
import { SqliteReader } from './sqlite-reader.ts';

/** Waiting for a lock holds up every room's moves, so it is soon better to answer `unavailable`. */
const LOCK_MS = 200;
const TIDY_AGAIN_MS = 1000;
/** How many entries one transaction deletes. Other rooms' moves wait for it, and a full disk has room for only a few. */
const SLICE = { usual: 1000, onFullDisk: 100 };

const APPEND = 'INSERT INTO entries VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING';
const DELETE_ROOM = 'DELETE FROM rooms WHERE code = $1';
const DELETE_SOME_ENTRIES = `
  DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries WHERE code = $1 ORDER BY position LIMIT $2)`;

/** Each call blocks its thread until the disk has answered, so a server runs this by way of `threaded-store.ts`. */
export class SqliteStore extends SqliteReader implements Store {
  readonly shared = false;
  readonly #unlock: () => void;
  /** The write-ahead log may hold what has been deleted: by this server, or by one that was killed. */
  #mustEmptyWal = true;
  #tidying: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    const { db, unlock } = openFolder(folder);
    super(db, folder);
    this.#unlock = unlock;
    this.#tidy(LOCK_MS);
  }

  async append(appends: Append[]): Promise<boolean[]> {
    const write = (append: Append): boolean => {
      const { code, position, at, body } = append;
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

  /** What it deletes is overwritten too: at once, or else as soon as a backup has finished reading. */
  async deleteAll(codes: string[], idleSince = END_OF_TIME): Promise<string[]> {
    const idle = codes.filter(
      (code) =>
        this.db.rows(`SELECT 1 FROM rooms WHERE code = $1 AND ${IS_IDLE}`, [code, idleSince]).length > 0,
    );
    if (idle.length === 0) return idle;
    try {
      await this.#deleteInSlices(idle, SLICE.usual);
    } catch (error) {
      if (!(error instanceof DiskFull)) throw error;
      releaseReserve(this.folder);
      this.#emptyWal(LOCK_MS);
      for (const code of idle) await this.#deleteInSlices([code], SLICE.onFullDisk);
    } finally {
      const isHeldUp = this.#mustEmptyWal;
      this.#mustEmptyWal = true;
      this.#tidy(isHeldUp ? 0 : LOCK_MS);
    }
    return idle;
  }

  async change(statements: Statement[]): Promise<number[]> {
    return this.#write(() => this.db.change(statements));
  }

  async probe(): Promise<void> {
    this.#write(() => this.db.run(PROBE));
  }

  override async close(): Promise<void> {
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

  /** A slice takes the oldest entries of every room, since those of rooms that played together lie together in the file. */
  async #deleteInSlices(codes: string[], slice: number): Promise<void> {
    const share = Math.ceil(slice / codes.length);
    const deleteSlice = (): boolean => {
      const counts = codes.map((code) => this.db.run(DELETE_SOME_ENTRIES, [code, share]));
      const isLast = counts.every((count) => count < share);
      if (isLast) for (const code of codes) this.db.run(DELETE_ROOM, [code]);
      return isLast;
    };
    while (!this.#write(deleteSlice)) await nextTurn();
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

  /** Empties the write-ahead log if need be, and fills the reserve. It tries again each second until both are done. */
  #tidy(waitMs: number): void {
    clearTimeout(this.#tidying);
    this.#mustEmptyWal &&= !this.#emptyWal(waitMs);
    if (fillReserve(this.folder) && !this.#mustEmptyWal) return;
    this.#tidying = setTimeout(() => this.#tidy(0), TIDY_AGAIN_MS).unref();
  }
}
