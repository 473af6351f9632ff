import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';
import { messageOf, OperatorError } from '../../platform/operator-error.ts';
import { pending } from '../migrations.ts';
import { MIGRATIONS } from './migrations.ts';

/** Any number that no other program on the database locks. */
const MIGRATION_LOCK = 0x7ab1e;
const PATIENCE_MS = 4000;
const START_MS = 10_000;
const START_AGAIN_MS = 500;
/** Nothing listens yet, the name or the network is not there yet, or PostgreSQL says that it is starting. */
const NOT_UP_YET = ['ECONNREFUSED', 'ECONNRESET', 'ENOENT', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', '57P03'];

// A dropped connection would otherwise end the process. A query on it fails by itself.
const ignore = (): void => undefined;

/** PostgreSQL gives up before this client does, so that nothing is left waiting there. */
export function createPool(url: string, lockMs: number, logger: Logger): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    onConnect: (client) =>
      client
        .on('error', ignore)
        .query(
          `SET lock_timeout = ${lockMs}; SET statement_timeout = 3500; SET idle_in_transaction_session_timeout = 10000`,
        ),
  });
  return pool.on('error', (error) => logger.warn(`PostgreSQL dropped a connection: ${error.message}`));
}

export async function transaction<T>(pool: pg.Pool, work: (db: pg.PoolClient) => Promise<T>): Promise<T> {
  const db = await pool.connect();
  try {
    await db.query('BEGIN');
    const result = await work(db);
    await db.query('COMMIT');
    db.release();
    return result;
  } catch (error) {
    db.release(true); // Closing the connection rolls back, even one that no longer answers.
    throw error;
  }
}

async function isStarting(url: string): Promise<boolean> {
  try {
    const db = new pg.Client({ connectionString: url, connectionTimeoutMillis: PATIENCE_MS }).on(
      'error',
      ignore,
    );
    await db.connect();
    await db.end();
    return false;
  } catch (error) {
    return NOT_UP_YET.includes((error as NodeJS.ErrnoException).code ?? '');
  }
}

/** A machine that is starting may start this server first. Any other fault is left for the first real use to report. */
export async function waitForPostgres(url: string, logger: Logger): Promise<void> {
  if (!(await isStarting(url))) return;
  logger.warn(`PostgreSQL is not up. Waiting ${START_MS / 1000} s for it`);
  const patience = AbortSignal.timeout(START_MS);
  do await sleep(START_AGAIN_MS);
  while (!patience.aborted && (await isStarting(url)));
}

/** Brings the schema up to date and does the work, in one transaction that may take as long as it needs. */
export async function migrated<T>(url: string, work?: (db: pg.Client) => Promise<T>): Promise<T | undefined> {
  let db: pg.Client | undefined;
  try {
    db = new pg.Client({ connectionString: url, connectionTimeoutMillis: PATIENCE_MS }).on('error', ignore);
    await db.connect();
    await db.query('BEGIN');
    // Servers that start together take turns here.
    await db.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    await db.query('CREATE TABLE IF NOT EXISTS schema_versions (version integer PRIMARY KEY)');
    const { rows } = await db.query<{ version: number | null }>(
      'SELECT max(version) AS version FROM schema_versions',
    );
    for (const migration of pending(MIGRATIONS, rows[0]?.version ?? 0)) await db.query(migration);
    await db.query('INSERT INTO schema_versions VALUES ($1) ON CONFLICT DO NOTHING', [MIGRATIONS.length]);
    const result = await work?.(db);
    await db.query('COMMIT');
    return result;
  } catch (error) {
    throw error instanceof OperatorError
      ? error
      : new OperatorError(`Cannot use the database in PostgreSQL (${messageOf(error)}).`);
  } finally {
    await db?.end();
  }
}
