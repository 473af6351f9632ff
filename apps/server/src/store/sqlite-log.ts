import { at, range } from '@tableside/rules';
import { readFrom } from './sql.ts';
import type { Connection, Value } from './sqlite-connection.ts';
import type { Append } from './store.ts';

/** An entry is filed by the time that this many newer ones, of any room, have arrived. */
export const WINDOW = 32_768;
const TRIM_EVERY = 256;
const ROWS_PER_INSERT = 32;

const ROW = '(?, ?, ?, ?, ?)';
const INSERTS = range(ROWS_PER_INSERT).map(
  (more) => `INSERT INTO recent VALUES ${ROW}${`, ${ROW}`.repeat(more)}`,
);
const RECENT = 'SELECT code, position, at, body FROM recent';
const recentIn = (ids: string): string => `${RECENT} WHERE id IN (SELECT value FROM json_each(${ids}))`;
const FILE = `INSERT INTO entries ${recentIn('$1')}`;
const READ = readFrom(`(SELECT * FROM entries UNION ALL ${recentIn('$4')})`);
const UNFILED = `
  SELECT id, code, position FROM recent
  WHERE NOT EXISTS (SELECT 1 FROM entries WHERE code = recent.code AND position = recent.position) ORDER BY id`;

interface Index {
  nextId: number;
  /** The rooms with entries that are only in `recent`, by the age of the first. */
  unfiled: Map<string, { length: number; ids: number[] }>;
}

/**
 * The rooms' logs, in two tables. `entries` is ordered by room, so a commit to it would rewrite a page for every
 * room. New entries go to the end of `recent` instead, a page or two a commit, and are filed a room at a time.
 */
export class SqliteLog {
  readonly #db: Connection;
  #known: Index | undefined;
  /** How many rooms should be filed now, to get round them all once in a window. */
  #owed = 0;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** The transaction that `append` and `fileAll` run in. */
  change<T>(work: () => T): T {
    let doubtful = false;
    try {
      return this.#db.transaction(() => {
        doubtful = true;
        return work();
      });
    } catch (error) {
      if (doubtful) this.#known = undefined;
      throw error;
    }
  }

  append(appends: Append[]): boolean[] {
    const index = this.#index;
    const firstId = index.nextId;
    const values: Value[] = [];
    const written = appends.map(({ code, position, at, body }) => {
      if (position < this.length(code)) return false;
      values.push(index.nextId, code, position, at, body);
      note(index, index.nextId++, code, position);
      return true;
    });
    while (values.length > 0) {
      const some = values.splice(0, ROWS_PER_INSERT * 5);
      this.#db.run(at(INSERTS, some.length / 5 - 1), some);
    }
    this.#tidy(index, firstId);
    return written;
  }

  fileAll(): void {
    this.#db.exec(`INSERT OR IGNORE INTO entries ${RECENT}; DELETE FROM recent`);
    this.#known = undefined;
  }

  read(code: string, from: number, to: number): string[] {
    const ids = this.#index.unfiled.get(code)?.ids ?? [];
    return this.#db.column<string>(READ, [code, from, to, JSON.stringify(ids)]);
  }

  length(code: string): number {
    const sql = 'SELECT max(position) + 1 FROM entries WHERE code = $1';
    return this.#index.unfiled.get(code)?.length ?? this.#db.column<number | null>(sql, [code])[0] ?? 0;
  }

  /** Rooms that start together would come due together and hold up a commit, so most are filed early, in turn. */
  #tidy({ nextId, unfiled }: Index, firstId: number): void {
    const due = nextId - WINDOW;
    this.#owed += ((nextId - firstId) * unfiled.size) / WINDOW;
    for (const [code, { ids }] of unfiled) {
      if (this.#owed < 1 && at(ids, 0) >= due) break;
      this.#db.run(FILE, [JSON.stringify(ids)]);
      unfiled.delete(code);
      this.#owed = Math.max(0, this.#owed - 1);
    }
    if (Math.floor(nextId / TRIM_EVERY) > Math.floor(firstId / TRIM_EVERY))
      this.#db.run('DELETE FROM recent WHERE id < $1', [due]);
  }

  /** `recent` has no index by room, so this process, which is its only writer, keeps one. */
  get #index(): Index {
    if (this.#known) return this.#known;
    const lastId = this.#db.column<number | null>('SELECT max(id) FROM recent')[0] ?? 0;
    const index: Index = { nextId: lastId + 1, unfiled: new Map() };
    for (const row of this.#db.rows<[number, string, number]>(UNFILED)) note(index, ...row);
    return (this.#known = index);
  }
}

function note({ unfiled }: Index, id: number, code: string, position: number): void {
  const room = unfiled.get(code);
  if (!room) return void unfiled.set(code, { length: position + 1, ids: [id] });
  room.length = position + 1;
  room.ids.push(id);
}
