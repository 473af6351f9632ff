import Database from 'libsql';

/** All that a parameter may be. libsql aborts the process on a boolean or a lone Buffer. */
type Value = string | number | null;

/** One connection to a SQLite file, with its prepared statements. */
export class SqliteDatabase {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(file: string) {
    this.#db = new Database(file);
  }

  exec(sql: string): void {
    this.#db.exec(sql);
  }

  /** Answers with the number of rows changed. */
  run(sql: string, values: Value[] = []): number {
    return this.#prepared(sql).run(values).changes;
  }

  /** The first column of each row. */
  column<T extends Value>(sql: string, values: Value[] = []): T[] {
    return (this.#prepared(sql).raw().all(values) as [T][]).map(([value]) => value);
  }

  /** Every write goes in one. Outside one, a write that meets a lock stays open in libsql, and later writes never commit. */
  transaction<T>(work: () => T): T {
    this.run('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } catch (error) {
      if (this.#db.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    this.#statements.clear();
    this.#db.close();
  }

  #prepared(sql: string): Database.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#db.prepare(sql.replaceAll('$', '?'))));
    return statement;
  }
}
