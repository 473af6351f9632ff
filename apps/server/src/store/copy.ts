// Copies a stopped server's SQLite database into an empty PostgreSQL one.
import { sum } from '@tableside/rules';
import type pg from 'pg';
import { OperatorError } from '../platform/operator-error.ts';
import { migrated } from './postgres/connection.ts';
import type { SqliteDatabase } from './sqlite/database.ts';
import { openExisting } from './sqlite/files.ts';
import { SqliteStore } from './sqlite/sqlite-store.ts';

interface Table {
  name: string;
  /** How many rows are copied at a time. */
  page: number;
  key: string[];
  /** With their types in PostgreSQL. */
  columns: Record<string, string>;
}

/** One whose first column is its key. */
const simple = (name: string, columns: Table['columns']): Table => ({
  name,
  page: 2000,
  key: Object.keys(columns).slice(0, 1),
  columns,
});

/** A room's row holds its checkpoint, which is far larger than an entry. */
const TABLES: Table[] = [
  {
    name: 'rooms',
    page: 100,
    key: ['code'],
    columns: {
      code: 'text',
      stage: 'text',
      seen_at: 'bigint',
      checkpoint: 'text',
      plays_on: 'integer',
      due_at: 'bigint',
    },
  },
  {
    name: 'entries',
    page: 2000,
    key: ['code', 'position'],
    columns: { code: 'text', position: 'integer', at: 'bigint', body: 'text' },
  },
  simple('people', { id: 'text', name: 'text', badge: 'text', recovery_at: 'bigint' }),
  simple('recoveries', { hash: 'text', person: 'text' }),
  simple('devices', {
    id: 'text',
    hash: 'text',
    person: 'text',
    browser: 'text',
    system: 'text',
    seen_at: 'bigint',
  }),
  simple('places', { holder: 'text', code: 'text', kind: 'text', person: 'text', guest_on: 'text' }),
  simple('place_tokens', { hash: 'text', holder: 'text', code: 'text', device: 'text' }),
  simple('passes', { subject: 'text', hash: 'text', made_at: 'bigint', spent_by: 'text' }),
  simple('subscriptions', {
    device: 'text',
    endpoint: 'text',
    p256dh: 'text',
    auth: 'text',
    by_tunnel: 'integer',
  }),
  simple('push_keys', { id: 'integer', public_key: 'text', private_key: 'text' }),
  simple('uptimes', { began: 'bigint', ended: 'bigint' }),
  {
    ...simple('games', {
      edition: 'text',
      id: 'text',
      name: 'text',
      offered_at: 'bigint',
      source: 'text',
      digest: 'text',
      compiled: 'text',
    }),
    page: 1,
  },
];

type Column = (string | number | null)[];

/** A table's rows a page at a time, column by column. */
function* pagesOf(source: SqliteDatabase, { name, page, columns }: Table): Generator<Column[]> {
  const names = Object.keys(columns);
  const select = `SELECT rowid, ${names.join()} FROM ${name} WHERE rowid > $1 ORDER BY rowid LIMIT ${page}`;
  for (
    let rows = source.rows(select, [0]);
    rows.length > 0;
    rows = source.rows(select, [rows.at(-1)?.[0] ?? null])
  )
    yield names.map((_, column) => rows.map((row) => row[column + 1] ?? null));
}

/** The statements that write a page, and that count how many of its rows are there, the same in every column. */
function statementsFor({ name, key, columns }: Table): { insert: string; countAlike: string } {
  const names = Object.keys(columns).join();
  const page = `unnest(${Object.values(columns)
    .map((type, index) => `$${index + 1}::${type}[]`)
    .join()}) AS page (${names})`;
  const stored = `SELECT ${names} FROM ${name} WHERE ${key.map((part) => `${part} = page.${part}`).join(' AND ')} LIMIT 1`;
  return {
    insert: `INSERT INTO ${name} (${names}) SELECT * FROM ${page}`,
    countAlike: `SELECT FROM ${page}, LATERAL (${stored}) AS stored WHERE ROW(stored.*) IS NOT DISTINCT FROM ROW(page.*)`,
  };
}

interface Copied {
  rooms: number;
  entries: number;
}

async function transfer(
  source: SqliteDatabase,
  target: pg.Client,
  onProgress: (done: number, total: number) => void,
): Promise<Copied> {
  await target.query('LOCK entries, rooms');
  if ((await target.query('SELECT FROM rooms UNION ALL SELECT FROM entries LIMIT 1')).rowCount !== 0)
    throw new OperatorError('That PostgreSQL database already holds rooms. Copy into an empty one.');
  // A server that was tried on the empty database has drawn keys of its own, and stored its games.
  await target.query('DELETE FROM push_keys; DELETE FROM games');
  const counts = TABLES.flatMap(({ name }) => source.column<number>(`SELECT count(*) FROM ${name}`));
  const [rooms = 0, entries = 0] = counts;
  if (rooms === 0)
    throw new OperatorError("The data folder holds no rooms. Set DATA_DIR to the server's folder.");
  let done = 0;
  for (const statement of ['insert', 'countAlike'] as const) {
    for (const table of TABLES) {
      for (const page of pagesOf(source, table)) {
        const { rowCount } = await target.query(statementsFor(table)[statement], page);
        if (rowCount !== page[0]?.length)
          throw new OperatorError(`The copy of the ${table.name} differs, so nothing was kept.`);
        onProgress((done += rowCount), 2 * sum(counts));
      }
    }
  }
  return { rooms, entries };
}

/** All of it or nothing: every row is compared with its copy before the one commit. */
export async function copyToPostgres(
  folder: string,
  url: string,
  onProgress: (done: number, total: number) => void,
): Promise<Copied | undefined> {
  const source = openExisting(folder);
  // Opening it as a server does brings its schema up to date, and makes sure that no server is using it.
  const store = new SqliteStore(folder);
  try {
    if (!(await store.eraseDoomed()))
      throw new OperatorError(
        `Deleted rooms could not be erased from ${folder}. Check that its disk has room.`,
      );
    return await migrated(url, (target) => transfer(source, target, onProgress));
  } finally {
    source.close();
    await store.close();
  }
}
