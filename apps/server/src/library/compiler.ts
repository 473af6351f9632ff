import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Faulty, type Compiled, type Source } from '@tableside/compiler';
import { Piscina } from 'piscina';
import { digest } from '../platform/secrets.ts';
import compileHere, { type Job, type Outcome } from './thread.ts';

const DIGEST_LENGTH = 20;

/** Compiles games from outside. It loads nothing until it is given one. */
export class Compiler {
  readonly #tools: string;
  readonly #thread: URL | undefined;
  #pool: Piscina<Job, Outcome> | undefined;

  /** `tools` is `dist/interface`. Without the built `thread.ts`, it compiles on the event loop. */
  constructor(tools: string, thread?: URL) {
    this.#tools = tools;
    this.#thread = thread;
  }

  /** It changes with the source and with Tableside, as what is compiled does. */
  digestOf(source: Source): string {
    return digest(readFileSync(join(this.#tools, 'build'), 'utf8') + JSON.stringify(source)).slice(
      0,
      DIGEST_LENGTH,
    );
  }

  /** Rejects with a `Faulty` if the game is at fault. */
  async compile(source: Source): Promise<Compiled> {
    if (this.#thread)
      this.#pool ??= new Piscina({
        filename: this.#thread.href,
        minThreads: 0,
        maxThreads: 1,
        idleTimeout: 5000,
      });
    const job = { source, tools: this.#tools };
    const outcome = await (this.#pool ? this.#pool.run(job) : compileHere(job));
    if ('faults' in outcome) throw new Faulty(...outcome.faults);
    return outcome;
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
