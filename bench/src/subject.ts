import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { freePort } from '@tableside/server/testing';
import { buildSync } from 'esbuild';
import type { Reading } from './probe.ts';
import type { System } from './system.ts';

const BENCH = fileURLToPath(new URL('..', import.meta.url));
/** Beside the peers, so that their imports resolve, and on the checkout's disk: /tmp may be memory. */
const OUT = join(BENCH, 'peers', 'dist');

/**
 * A process that waits for its turn would otherwise compact its heap during someone else's, and start its own cold.
 * It would also drop start-up code while its heap is being measured, and the rooms would seem smaller.
 */
export const QUIET_V8 = ['--no-memory-reducer', '--no-flush-bytecode'];
const PROFILE = process.env.PROFILE_DIR ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE_DIR}`] : [];

/** Bundled as Tableside is, so that no TypeScript loader runs in a server. */
function runnable(entry: string): string {
  if (!entry.endsWith('.ts')) return join(BENCH, entry);
  const outfile = join(OUT, `${basename(entry, '.ts')}.js`);
  buildSync({
    entryPoints: [join(BENCH, entry)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['boardgame.io', '@colyseus/*', 'libsql'],
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  });
  return outfile;
}

async function answers(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** A server under measurement, in a process of its own. */
export class Subject {
  url = '';
  readonly folder: string;
  readonly #entry: string;
  readonly #imports: string[];
  readonly #env: Record<string, string>;
  #child: ChildProcess | undefined;

  constructor({ entry, preload, env }: System['server']) {
    mkdirSync(OUT, { recursive: true });
    this.#entry = runnable(entry);
    this.#imports = ['src/probe.ts', ...(preload ? [preload] : [])].map(
      (file) => `--import=${pathToFileURL(runnable(file)).href}`,
    );
    this.folder = mkdtempSync(join(OUT, 'data-'));
    this.#env = { NODE_ENV: 'production', DATA_DIR: this.folder, ...env };
  }

  async start(): Promise<this> {
    const port = await freePort();
    const child = fork(this.#entry, {
      execArgv: [...QUIET_V8, '--expose-gc', ...this.#imports, ...PROFILE],
      env: { ...this.#env, PORT: String(port) },
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.#child = child;
    // Otherwise the load would wait for ever for its next answer.
    child.on('exit', () => {
      if (this.#child === child) throw new Error(`${this.#entry} ended while it was being measured`);
    });
    while (!(await answers(port))) await sleep(5);
    this.url = `http://127.0.0.1:${port}`;
    return this;
  }

  async read(question: 'now' | 'collect' = 'now'): Promise<Reading> {
    if (!this.#child) throw new Error('The server is not running');
    this.#child.send(question);
    const [reading] = (await once(this.#child, 'message')) as [Reading];
    return reading;
  }

  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.connected) await Promise.all([once(child, 'exit'), child.disconnect()]);
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

export async function withSubject<T>(
  server: System['server'],
  use: (subject: Subject) => Promise<T>,
): Promise<T> {
  const subject = new Subject(server);
  try {
    return await use(await subject.start());
  } finally {
    await subject.dispose();
  }
}
