import { fdatasyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';

const FILE_BYTES = 4 * 1024 * 1024;

/** The least that durability can cost: one write and one sync for all waiting lines, in a file that never grows. */
export function syncingIn(folder: string): (line: string, kept: () => void) => void {
  const file = openSync(join(folder, 'moves'), 'w');
  writeSync(file, Buffer.alloc(FILE_BYTES));
  fdatasyncSync(file);
  let position = 0;
  let lines = '';
  const waiting: (() => void)[] = [];

  function commit(): void {
    if (position + lines.length > FILE_BYTES) position = 0;
    position += writeSync(file, lines, position);
    fdatasyncSync(file);
    lines = '';
    for (const kept of waiting.splice(0)) kept();
  }

  return (line, kept) => {
    lines += line;
    if (waiting.push(kept) === 1) setImmediate(commit);
  };
}
