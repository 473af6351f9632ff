import { at, range } from '@tableside/rules';
import { deleteIdle, readFrom } from './sql.ts';
import type { Connection, Value } from './sqlite-connection.ts';
import type { Append, IdleSince } from './store.ts';

/**
 * An entry is filed by the time that this many newer ones, of any room, have arrived. A restart looks no further back
 * for unfiled entries, so stored databases rely on this never shrinking.
 */
export const WINDOW = 32_768;
const ROWS_PER_INSERT = 32;

const ROW = '(?, ?, ?, ?, ?)';
const INSERTS = range(ROWS_PER_INSERT).map(
  (more) => `INSERT INTO entries VALUES ${ROW}${`, ${ROW}`.repeat(more)}`,
);
const FILED_LENGTH = 'SELECT coalesce(max(length), 0) FROM runs';
const UNFILED = `
  SELECT id, code, position FROM entries
  WHERE id >= $1 AND position >= (${FILED_LENGTH} WHERE code = entries.code) ORDER BY id`;
/** The unfiled run is passed in. An entry that is listed but not there comes back empty, and so reads as damaged. */
const READ = readFrom(`(
  SELECT $1 AS code, start + key AS position, coalesce(body, '') AS body
  FROM (SELECT start, ids FROM runs WHERE code = $1 AND length > $2 AND start < $3 UNION ALL SELECT $4, $5), json_each(ids)
  LEFT JOIN entries ON entries.id = value AND entries.code = $1 AND entries.position = start + key)`);
const idsOf = (code: string): string => `SELECT value FROM runs, json_each(ids) WHERE runs.code = ${code}`;
const DELETE_IDLE = deleteIdle(
  `SELECT at FROM entries WHERE code = rooms.code AND id = (${idsOf('rooms.code')} ORDER BY value DESC LIMIT 1)`,
);

/** Consecutive entries of one room, from position `start` up to but not including `length`. */
interface Run {
  start: number;
  length: number;
  ids: number[];
}

interface Index {
  nextId: number;
  /** The runs that are not yet in `runs`, by room, oldest first. */
  unfiled: Map<string, Run>;
}

/**
 * The rooms' logs. `entries` is in order of arrival, so a commit writes a page or two at its end. An index by room
 * would cost a page for every room in every commit, so `runs` serves as one: it is told of many entries at a time.
 */
export class SqliteLog {
  readonly #db: Connection;
  #known: Index | undefined;
  /** How many rooms should be filed now, to get round them all once in a window. */
  #owed = 0;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** The transaction that `append` and `sweep` run in. */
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
    this.#fileSome(index.nextId - firstId);
    return written;
  }

  read(code: string, from: number, to: number): string[] {
    const { start = 0, ids = [] } = this.#index.unfiled.get(code) ?? {};
    return this.#db.column<string>(READ, [code, from, to, start, JSON.stringify(ids)]);
  }

  length(code: string): number {
    const unfiled = this.#index.unfiled.get(code);
    return unfiled?.length ?? at(this.#db.column<number>(`${FILED_LENGTH} WHERE code = $1`, [code]), 0);
  }

  sweep(idleSince: IdleSince): number {
    for (const [code, run] of this.#index.unfiled) this.#file(code, run);
    const codes = Object.entries(idleSince).flatMap((limit) => this.#db.column<string>(DELETE_IDLE, limit));
    for (const code of codes) {
      this.#db.run(`DELETE FROM entries WHERE code = $1 AND id IN (${idsOf('$1')})`, [code]);
      this.#db.run('DELETE FROM runs WHERE code = $1', [code]);
    }
    return codes.length;
  }

  /** Rooms that start together would come due together and hold up a commit, so most are filed early, in turn. */
  #fileSome(arrivals: number): void {
    const { nextId, unfiled } = this.#index;
    this.#owed += (arrivals * unfiled.size) / WINDOW;
    for (const [code, run] of unfiled) {
      if (this.#owed < 1 && at(run.ids, 0) >= nextId - WINDOW) break;
      this.#file(code, run);
      this.#owed = Math.max(0, this.#owed - 1);
    }
  }

  #file(code: string, { start, length, ids }: Run): void {
    this.#db.run('INSERT INTO runs VALUES ($1, $2, $3, $4)', [code, start, length, JSON.stringify(ids)]);
    this.#index.unfiled.delete(code);
  }

  /** This process is the only writer, so what it keeps in memory stays true. */
  get #index(): Index {
    if (this.#known) return this.#known;
    const nextId = at(this.#db.column<number>('SELECT coalesce(max(id), 0) + 1 FROM entries'), 0);
    const index: Index = { nextId, unfiled: new Map() };
    for (const row of this.#db.rows<[number, string, number]>(UNFILED, [nextId - WINDOW]))
      note(index, ...row);
    return (this.#known = index);
  }
}

function note({ unfiled }: Index, id: number, code: string, position: number): void {
  const run = unfiled.get(code);
  if (!run) return void unfiled.set(code, { start: position, length: position + 1, ids: [id] });
  run.length = position + 1;
  run.ids[position - run.start] = id; // A lost entry leaves a hole.
}
