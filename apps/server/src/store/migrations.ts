import { OperatorError } from '../platform/operator-error.ts';

/** The migrations that a database at this version has yet to run. */
export function pending(migrations: string[], version: number): string[] {
  if (version > migrations.length) {
    throw new OperatorError(
      `The database was written by a newer Tableside (schema ${version}; this one knows ${migrations.length}). It has not been touched: upgrade Tableside to open it.`,
    );
  }
  return migrations.slice(version);
}
