// A log's lines have no numbers, and it keeps only the latest, so a place in it is known by the lines that come before.
import { LIMITS, type LogLine } from '@tableside/protocol';

const CONTEXT = 8;

export interface Bookmark {
  length: number;
  before: string;
}

const contextAt = (log: LogLine[], end: number): string =>
  JSON.stringify(log.slice(Math.max(0, end - CONTEXT), end));

export const bookmarkOf = (log: LogLine[]): Bookmark => ({
  length: log.length,
  before: contextAt(log, log.length),
});

/** How many lines have come since. If the place is no longer in the log, they all have. */
export function linesSince(log: LogLine[], bookmark: Bookmark | undefined): number {
  if (!bookmark) return log.length;
  // Once the log is full, its lines move up.
  const earliest = log.length < LIMITS.logKept ? bookmark.length : 0;
  for (let end = Math.min(bookmark.length, log.length); end >= earliest; end--)
    if (contextAt(log, end) === bookmark.before) return log.length - end;
  return log.length;
}
