import type pg from 'pg';
import type { Roll } from '../store.ts';

const BEAT = `
  WITH mine AS (INSERT INTO servers VALUES ($1, 0) ON CONFLICT (id) DO UPDATE SET beats = servers.beats + 1)
  SELECT id, beats FROM servers WHERE id <> $1`;

const COMPARE_GAMES = `
  WITH mine AS (UPDATE servers SET games = $2 WHERE id = $1 AND games IS DISTINCT FROM $2)
  SELECT games FROM servers WHERE id <> $1 AND games IS NOT NULL`;

/** It holds counts and no times, so that nobody's clock matters. */
export const rollIn = (pool: pg.Pool): Roll => ({
  async beat(id) {
    const { rows } = await pool.query<{ id: string; beats: number }>(BEAT, [id]);
    return new Map(rows.map((server) => [server.id, server.beats]));
  },
  async compareGames(id, games) {
    const { rows } = await pool.query<{ games: string }>(COMPARE_GAMES, [id, games]);
    return rows.map((server) => server.games);
  },
  async strikeOff(id) {
    await pool.query('DELETE FROM servers WHERE id = $1', [id]);
  },
});
