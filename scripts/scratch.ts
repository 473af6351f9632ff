import { existsSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';

const MEMORY = '/dev/shm';
const ENOUGH_BYTES = 2 ** 31;

function hasRoom(folder: string): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize >= ENOUGH_BYTES;
}

/**
 * Where the tests keep their databases: in memory, if the machine has such a folder with room in it. They kill processes
 * and cut no power, so waiting for a disk to sync would show nothing.
 */
export const SCRATCH = existsSync(MEMORY) && hasRoom(MEMORY) ? MEMORY : tmpdir();
