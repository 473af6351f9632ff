import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { freePort, later, scratchFolder } from './scratch.ts';

export const BIN = fileURLToPath(new URL('../../../../bin/tableside.js', import.meta.url));

/** A program that a test starts, stops and starts again. */
export class Daemon {
  output = '';
  child: ChildProcess | undefined;
  readonly #spawn: () => ChildProcess;
  readonly #ready: RegExp;
  readonly #stopSignal: NodeJS.Signals;

  constructor(
    command: string[],
    ready: RegExp,
    options: SpawnOptions = {},
    stopSignal: NodeJS.Signals = 'SIGKILL',
  ) {
    this.#spawn = () =>
      spawn(command[0]!, command.slice(1), { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#ready = ready;
    this.#stopSignal = stopSignal;
    later(() => this.stop());
  }

  start(): Promise<this> {
    const child = (this.child = this.#spawn());
    const from = this.output.length;
    return new Promise((resolve, reject) => {
      const hear = (chunk: Buffer): void => {
        this.output += String(chunk);
        if (this.#ready.test(this.output.slice(from))) resolve(this);
      };
      child.stdout?.on('data', hear);
      child.stderr?.on('data', hear);
      child.on('close', () => reject(new Error(`It ended before it was ready:\n${this.output.slice(from)}`)));
    });
  }

  /** Answers with the exit code. */
  async stop(signal = this.#stopSignal): Promise<number | null> {
    const { child } = this;
    if (child?.exitCode === null && child.signalCode === null)
      await Promise.all([once(child, 'close'), child.kill(signal)]);
    return child?.exitCode ?? null;
  }
}

export type ServerProcess = Daemon & { url: string; port: number; folder: string };

/** The built server, as a host would run it. */
export async function spawnServer(
  settings: Record<string, string> = {},
  command = [process.execPath, BIN],
): Promise<ServerProcess> {
  const env = {
    PORT: String(await freePort()),
    DATA_DIR: scratchFolder(),
    HOST: '127.0.0.1',
    RATE_LIMIT: 'off',
    BOT_DELAY_MS: '0',
    ...settings,
  };
  const daemon = await new Daemon(command, /"Listening"/, {
    env: { PATH: process.env.PATH, ...env },
  }).start();
  return Object.assign(daemon, {
    url: `http://127.0.0.1:${env.PORT}`,
    port: Number(env.PORT),
    folder: env.DATA_DIR,
  });
}
