import { createRequire } from 'node:module';
import type Database from 'libsql';
import { messageOf, OperatorError } from '../../platform/operator-error.ts';
import type { Statement, Value } from '../store.ts';

const REMEDY =
  process.platform === 'win32'
    ? 'On x64, install the Microsoft Visual C++ Redistributable. On Arm, use the x64 build of Node.'
    : 'Install Tableside again on this machine, with its optional dependencies.';

/** It is loaded when a database is opened, so that everything else works on a machine that has no binary for it. */
function loadSqlite(): typeof Database {
  try {
    return createRequire(import.meta.url)('libsql') as typeof Database;
  } catch (error) {
    const cause = messageOf(error).split('\n')[0];
    throw new OperatorError(
      `SQLite cannot be loaded (${cause}). ${REMEDY} Or set DATABASE_URL to use PostgreSQL.`,
    );
  }
}

/** One connection to a SQLite file, with its prepared statements. libsql aborts the process on a parameter that is a boolean or a lone Buffer. */
export class SqliteDatabase {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(file: string) {
    this.#db = new (loadSqlite())(file);
  }

  exec(sql: string): void {
    this.#db.exec(sql);
  }

  /** Answers with the number of rows changed. */
  run(sql: string, values: Value[] = []): number {
    return this.#prepared(sql).run(values).changes;
  }

  rows<Row extends Value[]>(sql: string, values: Value[] = []): Row[] {
    return this.#prepared(sql).raw().all(values) as Row[];
  }

  /** The first column of each row. */
  column<T extends Value>(sql: string, values: Value[] = []): T[] {
    return this.rows<[T]>(sql, values).map(([value]) => value);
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

  change(statements: Statement[]): number[] {
    return statements.map(([sql, values]) => this.run(sql, values));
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
