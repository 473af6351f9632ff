import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HostError, messageOf } from '../host-error.ts';
import { migrationsFrom, SCHEMA_VERSION } from './migrations.ts';
import { PROBE, READ_CHECKPOINT, WRITE_ROOM } from './sql.ts';
import { Connection } from './sqlite-connection.ts';
import { SqliteLog } from './sqlite-log.ts';
import { END_OF_LOG, type Append, type IdleSince, type Store } from './store.ts';

const DATABASE_FILE = 'tableside.db';

/** The operating system lets go of this lock however the process ends, so it is never stale. */
function lockFolder(folder: string): Connection {
  const lock = new Connection(join(folder, 'server.lock'));
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if (!messageOf(error).includes('locked')) throw error;
    throw new HostError(`Another Tableside is already using ${folder}. Stop it, or choose another DATA_DIR.`);
  }
}

function migrate(db: Connection): void {
  db.exec('PRAGMA busy_timeout = 2000');
  const migrations = migrationsFrom(db.column<number>('PRAGMA user_version')[0] ?? 0, 'sqlite');
  // FULL syncs the log at every commit, and fullfsync makes macOS do so too: a power cut loses nothing acknowledged.
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  db.transaction(() => db.exec([...migrations, `PRAGMA user_version = ${SCHEMA_VERSION}`].join(';')));
  // Waiting for a lock holds up every room, so once serving it is better to answer `unavailable`.
  db.exec('PRAGMA busy_timeout = 20');
}

/** Runs synchronous work so that a throw becomes a rejection. */
const attempt = <T>(work: () => T): Promise<T> => new Promise((resolve) => resolve(work()));

export class SqliteStore implements Store {
  readonly shared = false;
  readonly #lock: Connection;
  readonly #db: Connection;
  readonly #log: SqliteLog;

  constructor(folder: string) {
    let lock: Connection | undefined;
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      this.#lock = lock = lockFolder(folder);
      this.#db = new Connection(join(folder, DATABASE_FILE));
      migrate(this.#db);
      this.#log = new SqliteLog(this.#db);
    } catch (error) {
      lock?.exec('ROLLBACK');
      lock?.close();
      if (error instanceof HostError) throw error;
      throw new HostError(
        `Cannot use the data folder ${folder} (${messageOf(error)}). Choose another with DATA_DIR.`,
      );
    }
  }

  append(appends: Append[]): Promise<boolean[]> {
    return attempt(() =>
      this.#log.change(() => {
        const written = this.#log.append(appends);
        appends.forEach(({ code, stage, at, checkpoint }, index) => {
          if (stage && written[index]) this.#db.run(WRITE_ROOM, [code, stage, at, checkpoint ?? null]);
        });
        return written;
      }),
    );
  }

  read(code: string, from: number, to = END_OF_LOG): Promise<string[]> {
    return attempt(() => this.#log.read(code, from, to));
  }

  checkpoint(code: string): Promise<string | undefined> {
    return attempt(() => this.#db.column<string | null>(READ_CHECKPOINT, [code])[0] ?? undefined);
  }

  lengths(codes: string[]): Promise<Map<string, number>> {
    return attempt(() => new Map(codes.map((code) => [code, this.#log.length(code)])));
  }

  touch(codes: string[], now: number): Promise<void> {
    const touch = (code: string): number =>
      this.#db.run('UPDATE rooms SET seen_at = $1 WHERE code = $2', [now, code]);
    return attempt(() => this.#db.transaction(() => codes.forEach(touch)));
  }

  sweep(idleSince: IdleSince): Promise<number> {
    return attempt(() => this.#log.change(() => this.#log.sweep(idleSince)));
  }

  probe(): Promise<void> {
    return attempt(() => void this.#db.transaction(() => this.#db.run(PROBE)));
  }

  close(): Promise<void> {
    return attempt(() => {
      this.#db.close();
      this.#lock.exec('ROLLBACK');
      this.#lock.close();
    });
  }
}

/** Copies a consistent snapshot of the database, also while a server is using it. */
export function backUp(folder: string, file: string): void {
  const source = join(folder, DATABASE_FILE);
  if (!existsSync(source))
    throw new HostError(`There is no database in ${folder}. Set DATA_DIR to the server's folder.`);
  if (existsSync(file)) throw new HostError(`${file} already exists. Choose another name.`);
  const partial = `${file}.${process.pid}.partial`;
  const db = new Connection(source);
  try {
    db.exec('PRAGMA busy_timeout = 5000');
    db.run('VACUUM INTO $1', [partial]);
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new HostError(`Cannot write the backup ${file} (${messageOf(error)}).`);
  } finally {
    db.close();
  }
}
