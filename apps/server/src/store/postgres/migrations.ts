import { CLOCK_TABLES } from '../clocks-table.ts';
import { GAME_TABLES } from '../games-table.ts';
import { PEOPLE_TABLES, PUSH_TABLES } from '../people/schema.ts';

/** The schema's version is the number of these that have run. Add to the end; never change one. */
export const MIGRATIONS = [
  `
      CREATE TABLE rooms (code text PRIMARY KEY, stage text NOT NULL, seen_at bigint NOT NULL, checkpoint text);
      CREATE TABLE entries (
        code text NOT NULL, position integer NOT NULL, at bigint NOT NULL, body text NOT NULL,
        PRIMARY KEY (code, position)
      );
      CREATE TABLE probe (id integer PRIMARY KEY, count bigint NOT NULL);`,

  // Servers write their rows again each second, so those need not outlive a crash.
  `
      ALTER TABLE rooms ADD COLUMN plays_on integer NOT NULL DEFAULT 0;
      CREATE INDEX rooms_playing_on ON rooms (code) WHERE plays_on = 1;
      CREATE UNLOGGED TABLE servers (id text PRIMARY KEY, beats integer NOT NULL);`,

  PEOPLE_TABLES,
  PUSH_TABLES,
  CLOCK_TABLES,
  `${GAME_TABLES} ALTER TABLE servers ADD COLUMN games text;`,
];
