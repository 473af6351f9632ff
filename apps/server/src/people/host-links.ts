// The operator's way to give a room or a tournament back to a host who has lost it. The pass is kept outside the log, so
// that a command in the terminal can make one while the server runs.
import { LIMITS, ok, type Result } from '@tableside/protocol';
import { kindOf } from '../log/entry.ts';
import { failure } from '../platform/problems.ts';
import { digest, type Secrets } from '../platform/secrets.ts';
import { refuse } from '../rooms/model/refusals.ts';
import { decodeEntry } from '../rooms/stored/entry-format.ts';
import { PassesTable } from '../store/people/passes-table.ts';
import { READ } from '../store/sql.ts';
import { END_OF_LOG, type Sql, type Store } from '../store/store.ts';

/** Answers with the link's path below the server's base. */
export async function issueHostLink(
  sql: Sql,
  secrets: Secrets,
  date: number,
  code: string,
): Promise<Result<string>> {
  const log: Pick<Store, 'read'> = {
    read: async (its, from, to = END_OF_LOG) =>
      (await sql.select([READ, [its, from, to]])).flat().map(String),
  };
  const [first] = await log.read(code, 0, 1);
  if (first === undefined) return failure('no-such-room');
  const kind = await kindOf(log, code);
  if (kind === 'room' && decodeEntry(first, 0).event.type === 'laid') return refuse('organiser-decides');
  const pass = secrets.hex(16);
  await new PassesTable(sql).issue(code, digest(pass), date);
  return ok(`${kind === 'room' ? 'r' : 't'}/${code}#pass=${pass}`);
}

/** Whether this is the operator's pass for this code. The first `key` that it is shown with is the only one that it takes. */
export async function spendHostLink(
  passes: PassesTable,
  date: number,
  code: string,
  { pass, key }: { pass: string; key: string },
): Promise<boolean> {
  const subject = await passes.subjectOf(digest(pass), date, LIMITS.hostLinkLifeMs);
  return subject === code && passes.spend(digest(pass), digest(key));
}
