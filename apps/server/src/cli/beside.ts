import { pino } from 'pino';
import type { Settings } from '../platform/settings.ts';
import { openBeside } from '../store/sqlite/files.ts';

/** The tables of a database that a server may be using. */
export async function openTables({
  DATABASE_URL,
  DATA_DIR,
}: Settings): Promise<ReturnType<typeof openBeside>> {
  if (!DATABASE_URL) return openBeside(DATA_DIR);
  const { PostgresStore } = await import('../store/postgres/postgres-store.ts');
  return PostgresStore.open(DATABASE_URL, pino({ enabled: false }));
}
