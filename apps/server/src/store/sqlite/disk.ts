// The disk that a data folder is on, and what is done when it is full.
import { randomBytes } from 'node:crypto';
import { appendFileSync, rmSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../platform/operator-error.ts';

const RESERVE_FILE = 'reserve';
/** Enough to move a whole write-ahead log into the database, and then to delete a little at a time. */
const RESERVE_BYTES = 8e6;
const NEXT_TO_NOTHING = 1e6;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** SQLite reports some of the writes that a full disk refuses as no more than I/O errors. */
export const isFull = (folder: string, error: unknown): boolean =>
  /disk is full|ENOSPC/.test(messageOf(error)) ||
  (/disk I\/O|unable to open/i.test(messageOf(error)) && freeBytes(folder) < NEXT_TO_NOTHING);

/** Starting and deleting both need a little room, so a file keeps some back for them. */
export const releaseReserve = (folder: string): void => rmSync(join(folder, RESERVE_FILE), { force: true });

/** It leaves half of the room that there is for play. Answers whether the reserve is whole. */
export function fillReserve(folder: string): boolean {
  const file = join(folder, RESERVE_FILE);
  try {
    const held = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    const wanted = Math.min(RESERVE_BYTES, Math.floor((held + freeBytes(folder)) / 2));
    // Random bytes take their room on a file system that compresses, too.
    if (wanted > held) appendFileSync(file, randomBytes(wanted - held));
    return Math.max(held, wanted) >= RESERVE_BYTES;
  } catch {
    return false;
  }
}
