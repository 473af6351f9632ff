/** The schema's version is the number of these that have run. Add to the end; never change one. */
export const MIGRATIONS = [
  `
      CREATE TABLE rooms (code text PRIMARY KEY, stage text NOT NULL, seen_at bigint NOT NULL, checkpoint text);
      CREATE TABLE entries (
        code text NOT NULL, position integer NOT NULL, at bigint NOT NULL, body text NOT NULL,
        PRIMARY KEY (code, position)
      );
      CREATE TABLE probe (id integer PRIMARY KEY, count bigint NOT NULL);`,
];
