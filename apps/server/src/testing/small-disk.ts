import { spawnSync } from 'node:child_process';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BIN, Daemon } from './daemon.ts';
import { findProgram } from './programs.ts';
import { scratchFolder } from './scratch.ts';

const MEGABYTES = 24;
const unshare = findProgram('unshare');

/** Some systems let no ordinary user mount anything, even where only that user's processes see it. */
export const canMount = unshare !== undefined && spawnSync(unshare, ['-rm', 'true']).status === 0;

export interface SmallDisk {
  folder: string;
  /** The `tableside` command, run where it can see the disk. */
  tableside: string[];
  sizeOf(file: string): number;
  fill(): void;
  free(): void;
}

/** A real file system, in memory, that only the processes of this test see. */
export async function smallDisk(): Promise<SmallDisk> {
  const folder = scratchFolder();
  const script = `mount -t tmpfs -o size=${MEGABYTES}m disk "$0" && echo mounted && exec sleep 600`;
  const { child } = await new Daemon([unshare!, '-rm', 'sh', '-c', script, folder], /mounted/).start();
  const outside = `/proc/${child!.pid}/root${folder}`;
  const filler = `${outside}/filler`;
  const nsenter = join(dirname(unshare!), 'nsenter');
  return {
    folder,
    tableside: [
      nsenter,
      '-t',
      String(child!.pid),
      '-U',
      '-m',
      '--preserve-credentials',
      process.execPath,
      BIN,
    ],
    sizeOf: (file) => statSync(join(outside, file), { throwIfNoEntry: false })?.size ?? 0,
    fill() {
      try {
        writeFileSync(filler, Buffer.alloc(MEGABYTES * 2 ** 20), { flag: 'a' });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(filler),
  };
}
