import type pg from 'pg';
import type { Roll } from '../store.ts';

const BEAT = `
  WITH mine AS (INSERT INTO servers VALUES ($1, 0) ON CONFLICT (id) DO UPDATE SET beats = servers.beats + 1)
  SELECT id, beats FROM servers WHERE id <> $1`;

/** It holds counts and no times, so that nobody's clock matters. */
export const rollIn = (pool: pg.Pool): Roll => ({
  async beat(id) {
    const { rows } = await pool.query<{ id: string; beats: number }>(BEAT, [id]);
    return new Map(rows.map((server) => [server.id, server.beats]));
  },
  async strikeOff(id) {
    await pool.query('DELETE FROM servers WHERE id = $1', [id]);
  },
});
