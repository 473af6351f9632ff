import { HostError } from '../host-error.ts';

interface Migration {
  sqlite: string;
  postgres: string;
}

/** The schema's version is the number of these that have run. Add to the end; never change one. */
const MIGRATIONS: Migration[] = [
  {
    sqlite: `
      CREATE TABLE rooms (code TEXT PRIMARY KEY, stage TEXT NOT NULL, seen_at INTEGER NOT NULL, checkpoint TEXT);
      CREATE TABLE entries (
        id INTEGER PRIMARY KEY, code TEXT NOT NULL, position INTEGER NOT NULL, at INTEGER NOT NULL, body TEXT NOT NULL
      );
      CREATE TABLE runs (
        code TEXT NOT NULL, start INTEGER NOT NULL, length INTEGER NOT NULL, ids TEXT NOT NULL,
        PRIMARY KEY (code, length)
      );
      CREATE TABLE probe (id INTEGER PRIMARY KEY, count INTEGER NOT NULL);`,
    postgres: `
      CREATE TABLE rooms (code text PRIMARY KEY, stage text NOT NULL, seen_at bigint NOT NULL, checkpoint text);
      CREATE TABLE entries (
        code text NOT NULL, position integer NOT NULL, at bigint NOT NULL, body text NOT NULL,
        PRIMARY KEY (code, position)
      );
      CREATE TABLE probe (id integer PRIMARY KEY, count bigint NOT NULL);`,
  },
];

export const SCHEMA_VERSION = MIGRATIONS.length;

export function migrationsFrom(version: number, dialect: keyof Migration): string[] {
  if (version > SCHEMA_VERSION) {
    throw new HostError(
      `The database was written by a newer Tableside (schema ${version}; this one knows ${SCHEMA_VERSION}). It has not been touched: upgrade Tableside to open it.`,
    );
  }
  return MIGRATIONS.slice(version).map((migration) => migration[dialect]);
}
