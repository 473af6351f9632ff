// Statements that SQLite and PostgreSQL both take.

/** The entry after a gap comes back empty, and so reads as damaged. */
export const READ = `
  SELECT CASE WHEN position = CAST($2 AS integer) + row_number() OVER (ORDER BY position) - 1 THEN body ELSE '' END AS body
  FROM entries WHERE code = $1 AND position >= $2 AND position < $3 ORDER BY position`;

export const READ_CHECKPOINT = 'SELECT checkpoint FROM rooms WHERE code = $1';

export const WRITE_ROOM = `
  INSERT INTO rooms (code, stage, seen_at, checkpoint) VALUES ($1, $2, $3, $4)
  ON CONFLICT (code) DO UPDATE
  SET stage = excluded.stage, seen_at = excluded.seen_at, checkpoint = coalesce(excluded.checkpoint, rooms.checkpoint)`;

export const PROBE = 'INSERT INTO probe VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET count = probe.count + 1';

export const DELETE_IDLE = `
  DELETE FROM rooms WHERE stage = $1 AND seen_at < $2
  AND (SELECT at FROM entries WHERE entries.code = rooms.code ORDER BY position DESC LIMIT 1) < $2
  RETURNING code`;

export const LIST = `
  SELECT code, stage,
    (SELECT coalesce(max(position) + 1, 0) FROM entries WHERE entries.code = rooms.code) AS entries,
    coalesce((SELECT at FROM entries WHERE entries.code = rooms.code ORDER BY position DESC LIMIT 1), seen_at) AS at
  FROM rooms WHERE code > $1 ORDER BY code LIMIT $2`;
