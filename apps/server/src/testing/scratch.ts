import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const cleanups: (() => unknown)[] = [];

export const later = (cleanup: () => unknown): void => void cleanups.push(cleanup);

/** Undoes, in reverse, all that the helpers have set up. */
export async function cleanUp(): Promise<void> {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}

/** The tests set `SCRATCH`. The benchmark does not, since it measures the disk. */
export function scratchFolder(parent = process.env.SCRATCH ?? tmpdir()): string {
  const folder = mkdtempSync(join(parent, 'tableside-'));
  later(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** It is below the ports that the system hands out, one of which any connection could take before the program has started. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 32_000);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}
