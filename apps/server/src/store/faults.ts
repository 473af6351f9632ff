import type { Failure } from '@tableside/protocol';
import { messageOf, OperatorError } from '../platform/operator-error.ts';
import { failure } from '../platform/problems.ts';
import type { Sql } from './store.ts';

const POSTGRES_DISK_FULL = '53100';

export class DiskFull extends OperatorError {
  /** An error keeps its name between threads, but not its class. */
  override readonly name = 'DiskFull';
}

/** What people are told when the store has failed with this error. */
export function failureOf(error: unknown): Failure {
  const { name, code } = Object(error) as { name?: unknown; code?: unknown };
  return failure(name === 'DiskFull' || code === POSTGRES_DISK_FULL ? 'disk-full' : 'storage-unavailable');
}

/** The store has failed, which is no bug of whoever asked it. */
export class StoreFault extends Error {
  readonly failure: Failure;

  constructor(cause: unknown) {
    super(messageOf(cause), { cause });
    this.failure = failureOf(cause);
  }
}

function rethrow(cause: unknown): never {
  throw new StoreFault(cause);
}

export const withFaultsMarked = (sql: Sql): Sql => ({
  select: (statement) => sql.select(statement).catch(rethrow),
  change: (statements) => sql.change(statements).catch(rethrow),
});

/** Anything but a fault of the store's is thrown again. */
export function asFailure(error: unknown): Failure {
  if (error instanceof StoreFault) return error.failure;
  throw error;
}
