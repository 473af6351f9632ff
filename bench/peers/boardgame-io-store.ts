// A store for boardgame.io that syncs every move to disk, on the same SQLite settings as Tableside's.
import { createRequire } from 'node:module';
import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import type * as Internal from 'boardgame.io/internal';
import Database from 'libsql';

const { Sync } = createRequire(import.meta.url)('boardgame.io/internal') as typeof Internal;

type Part = 'state' | 'initialState' | 'metadata';

export class SqliteStore extends Sync {
  readonly #db: Database.Database;
  readonly #sql: Record<'get' | 'set' | 'log' | 'append', Database.Statement>;

  constructor(file: string) {
    super();
    const db = (this.#db = new Database(file));
    db.exec(`
      PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
      CREATE TABLE parts (match TEXT, part TEXT, json TEXT, PRIMARY KEY (match, part));
      CREATE TABLE log (match TEXT, state INTEGER, json TEXT, PRIMARY KEY (match, state))`);
    this.#sql = {
      get: db.prepare('SELECT json FROM parts WHERE match = ? AND part = ?').raw(),
      set: db.prepare('INSERT INTO parts VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json'),
      log: db.prepare('SELECT json FROM log WHERE match = ? ORDER BY state').raw(),
      append: db.prepare('INSERT INTO log VALUES (?, ?, ?)'),
    };
  }

  override createMatch(match: string, { initialState, metadata }: StorageAPI.CreateMatchOpts): void {
    this.#set(match, 'initialState', initialState);
    this.#set(match, 'state', initialState);
    this.#set(match, 'metadata', metadata);
  }

  setState(match: string, state: State, deltalog: LogEntry[] = []): void {
    this.#db.exec('BEGIN');
    this.#set(match, 'state', state);
    this.#sql.append.run([match, state._stateID, JSON.stringify(deltalog)]);
    this.#db.exec('COMMIT');
  }

  setMetadata(match: string, metadata: Server.MatchData): void {
    this.#set(match, 'metadata', metadata);
  }

  fetch<Wanted extends StorageAPI.FetchOpts>(match: string, wanted: Wanted): StorageAPI.FetchResult<Wanted> {
    const parsed = (rows: unknown[]): unknown[] => (rows as [string][]).map(([json]) => JSON.parse(json));
    const read = (part: string): unknown =>
      part === 'log'
        ? parsed(this.#sql.log.all([match])).flat()
        : parsed(this.#sql.get.all([match, part]))[0];
    return Object.fromEntries(
      Object.keys(wanted).map((part) => [part, read(part)]),
    ) as StorageAPI.FetchResult<Wanted>;
  }

  wipe(): never {
    throw new Error('The benchmark deletes no match');
  }

  #set(match: string, part: Part, value: unknown): void {
    this.#sql.set.run([match, part, JSON.stringify(value)]);
  }
}
