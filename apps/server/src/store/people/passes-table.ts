import type { Sql } from '../store.ts';

const ISSUE = `
  INSERT INTO passes VALUES ($1, $2, $3, NULL)
  ON CONFLICT (subject) DO UPDATE SET hash = excluded.hash, made_at = excluded.made_at, spent_by = NULL`;

/** The one-time passes that no log holds: a device's for another device, and the operator's for a host. */
export class PassesTable {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** A subject has one pass at a time, which is the latest. */
  async issue(subject: string, hash: string, date: number): Promise<void> {
    await this.#sql.change([[ISSUE, [subject, hash, date]]]);
  }

  /** What a pass is for, if it was made this recently. */
  async subjectOf(hash: string, date: number, lifeMs: number): Promise<string | undefined> {
    const [row] = await this.#sql.select(['SELECT subject, made_at FROM passes WHERE hash = $1', [hash]]);
    return row && Math.abs(date - Number(row[1])) < lifeMs ? String(row[0]) : undefined;
  }

  async isSpent(hash: string): Promise<boolean> {
    const [row] = await this.#sql.select(['SELECT spent_by FROM passes WHERE hash = $1', [hash]]);
    return row?.[0] !== null;
  }

  /** Answers whether the pass is now spent by this token. The same token may spend it again, since that is a retry. */
  async spend(hash: string, tokenHash: string): Promise<boolean> {
    const [changed] = await this.#sql.change([
      [
        'UPDATE passes SET spent_by = $2 WHERE hash = $1 AND (spent_by IS NULL OR spent_by = $2)',
        [hash, tokenHash],
      ],
    ]);
    return changed === 1;
  }

  async sweep(madeBefore: number): Promise<void> {
    await this.#sql.change([['DELETE FROM passes WHERE made_at < $1', [madeBefore]]]);
  }
}
