import type { Sql } from './store.ts';

/** A migration of both databases, which is never to be changed. */
export const CLOCK_TABLES = `
  ALTER TABLE rooms ADD COLUMN due_at bigint;
  CREATE INDEX rooms_due ON rooms (due_at) WHERE due_at IS NOT NULL;

  -- Each row is a stretch of time in which some server was running.
  CREATE TABLE uptimes (began bigint PRIMARY KEY, ended bigint NOT NULL);`;

export interface Uptime {
  began: number;
  ended: number;
}

/** Which rooms have a long clock running, and when there was a server for their players to move on. */
export class ClocksTable {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** The codes of the rooms whose clocks need seeing to by this date. */
  async dueBy(date: number, limit: number): Promise<string[]> {
    const rows = await this.#sql.select([
      'SELECT code FROM rooms WHERE due_at <= $1 ORDER BY due_at LIMIT $2',
      [date, limit],
    ]);
    return rows.flat().map(String);
  }

  /** The earliest comes first. */
  async uptimes(): Promise<Uptime[]> {
    const rows = await this.#sql.select(['SELECT began, ended FROM uptimes ORDER BY began', []]);
    return rows.map(([began, ended]) => ({ began: Number(began), ended: Number(ended) }));
  }

  /** Adds one or makes it longer, and forgets those that ended before a date. */
  async note({ began, ended }: Uptime, forgetBefore: number): Promise<void> {
    await this.#sql.change([
      [
        'INSERT INTO uptimes VALUES ($1, $2) ON CONFLICT (began) DO UPDATE SET ended = excluded.ended',
        [began, ended],
      ],
      ['DELETE FROM uptimes WHERE ended < $1', [forgetBefore]],
    ]);
  }
}
