import type { Failure } from '@tableside/protocol';
import { OperatorError } from '../platform/operator-error.ts';
import { failure } from '../platform/problems.ts';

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
