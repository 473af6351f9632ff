// A program that cannot outlive the server.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { messageOf } from '../platform/operator-error.ts';

/**
 * Runs its arguments beside a watcher, which ends their whole process group once the pipe from the server closes. The system
 * closes that pipe however the server ends, even if it is killed.
 */
const WATCHED = `
  exec 3<&0
  (trap '' TERM; read _ <&3; kill -s TERM 0; sleep 1; kill -s KILL 0) >/dev/null 2>&1 &
  exec "$@"`;

const ON_WINDOWS = process.platform === 'win32';

export interface Child {
  /** Resolves once it has ended, and all its output has been heard. */
  ended: Promise<unknown>;
  end(): void;
}

function start(command: string[] | string): ChildProcess {
  const isLine = typeof command === 'string';
  if (!ON_WINDOWS) {
    const words = isLine ? ['/bin/sh', '-c', command] : command;
    return spawn('/bin/sh', ['-c', WATCHED, 'sh', ...words], { detached: true });
  }
  const [file = '', ...args] = [command].flat();
  return spawn(file, args, { shell: isLine, windowsHide: true });
}

/** `hear` is given each line that it prints, on either stream. */
export function runChild(command: string[] | string, hear: (line: string) => void): Child {
  const child = start(command);
  // One that could not be started may have no streams, and says why in an error.
  for (const input of [child.stdout, child.stderr].filter((stream) => !!stream))
    createInterface({ input }).on('line', (line) => hear(stripVTControlCharacters(line)));
  return {
    ended: once(child, 'close').catch((error: unknown) => hear(messageOf(error))),
    end() {
      if (!ON_WINDOWS) child.stdin?.destroy();
      else if (child.exitCode === null) spawn('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    },
  };
}
