// Statements that SQLite and PostgreSQL both take.
import type { Append, Statement } from './store.ts';

/** The entry after a gap comes back empty, and so reads as damaged. */
export const READ = `
  SELECT CASE WHEN position = CAST($2 AS integer) + row_number() OVER (ORDER BY position) - 1 THEN body ELSE '' END AS body
  FROM entries WHERE code = $1 AND position >= $2 AND position < $3 ORDER BY position`;

export const READ_CHECKPOINT = 'SELECT checkpoint FROM rooms WHERE code = $1';

const WRITE_STAGE = `
  INSERT INTO rooms (code, stage, seen_at) VALUES ($1, $2, $3)
  ON CONFLICT (code) DO UPDATE SET stage = excluded.stage, seen_at = excluded.seen_at`;

/** What an entry changes outside the log. For most that is nothing. */
export function roomWritesOf({
  code,
  at,
  stage,
  checkpoint,
  playsOn,
  dueAt,
  released = [],
}: Append): Statement[] {
  const writes: Statement[] = [];
  if (stage) writes.push([WRITE_STAGE, [code, stage, at]]);
  if (checkpoint) writes.push(['UPDATE rooms SET checkpoint = $2 WHERE code = $1', [code, checkpoint]]);
  if (playsOn !== undefined)
    writes.push(['UPDATE rooms SET plays_on = $2 WHERE code = $1', [code, Number(playsOn)]]);
  if (dueAt !== undefined) writes.push(['UPDATE rooms SET due_at = $2 WHERE code = $1', [code, dueAt]]);
  for (const holder of released)
    writes.push(['DELETE FROM places WHERE holder = $2 AND code = $1', [code, holder]]);
  return writes;
}

export const PLAYING_ON = 'SELECT code FROM rooms WHERE plays_on = 1';

export const PROBE = 'INSERT INTO probe VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET count = probe.count + 1';

/** True of a room that has been neither open nor written to since the date `$2`. */
export const IS_IDLE = `
  seen_at < $2
  AND coalesce((SELECT at FROM entries WHERE entries.code = rooms.code ORDER BY position DESC LIMIT 1), 0) < $2`;

export const IDLE = `SELECT code FROM rooms WHERE stage = $1 AND ${IS_IDLE}`;

export const LIST = `
  SELECT code, stage,
    (SELECT coalesce(max(position) + 1, 0) FROM entries WHERE entries.code = rooms.code) AS entries,
    coalesce((SELECT at FROM entries WHERE entries.code = rooms.code ORDER BY position DESC LIMIT 1), seen_at) AS at
  FROM rooms WHERE code > $1 ORDER BY code LIMIT $2`;
