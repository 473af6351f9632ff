import { CLOCK_TABLES } from '../clocks-table.ts';
import { GAME_TABLES } from '../games-table.ts';
import { PEOPLE_TABLES, PUSH_TABLES } from '../people/schema.ts';

/** The schema's version is the number of these that have run. Add to the end; never change one. */
export const MIGRATIONS = [
  `
      CREATE TABLE rooms (code TEXT PRIMARY KEY, stage TEXT NOT NULL, seen_at INTEGER NOT NULL, checkpoint TEXT);
      CREATE TABLE entries (
        id INTEGER PRIMARY KEY, code TEXT NOT NULL, position INTEGER NOT NULL, at INTEGER NOT NULL, body TEXT NOT NULL
      );
      CREATE TABLE runs (
        code TEXT NOT NULL, start INTEGER NOT NULL, length INTEGER NOT NULL, ids TEXT NOT NULL,
        PRIMARY KEY (code, length)
      );
      CREATE TABLE probe (id INTEGER PRIMARY KEY, count INTEGER NOT NULL);`,

  // A key replaces `runs`, which was an index kept by hand. If it lists a room's last entry and that entry is lost, an
  // empty one takes its place, so that the room still reads as damaged.
  `
      CREATE TABLE keyed (
        code TEXT NOT NULL, position INTEGER NOT NULL, at INTEGER NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (code, position)
      );
      INSERT OR REPLACE INTO keyed SELECT code, position, at, body FROM entries ORDER BY id;
      INSERT OR IGNORE INTO keyed SELECT code, max(length) - 1, seen_at, '' FROM runs JOIN rooms USING (code) GROUP BY code;
      DROP TABLE runs;
      DROP TABLE entries;
      ALTER TABLE keyed RENAME TO entries;`,

  `
      ALTER TABLE rooms ADD COLUMN plays_on INTEGER NOT NULL DEFAULT 0;
      CREATE INDEX rooms_playing_on ON rooms (code) WHERE plays_on = 1;`,

  PEOPLE_TABLES,
  PUSH_TABLES,
  CLOCK_TABLES,
  GAME_TABLES,

  // The rooms that have been deleted, while some of their entries are still to be erased.
  'CREATE TABLE doomed (code TEXT PRIMARY KEY)',
];
