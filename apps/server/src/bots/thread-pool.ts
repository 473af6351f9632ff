import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Answer, Question } from './think.ts';
import type { Thinker } from './thinker.ts';
import pLimit, { type LimitFunction } from 'p-limit';

const DEFAULTS = {
  /** One core is left for the event loop. */
  threads: Math.max(1, Math.min(4, availableParallelism() - 1)),
  /** A room asks one question at a time, so this counts rooms. */
  backlog: 1000,
  /** A thread that takes longer over one question is replaced. */
  patienceMs: 5000,
};

/** Thinks in worker threads. Rooms are served in the order that they asked. */
export class ThreadPool implements Thinker {
  readonly #pool: Piscina<Question, Answer>;
  /** Questions wait here and not in the pool, so that waiting does not count against a thread's time. */
  readonly #queue: LimitFunction;
  readonly #limits: typeof DEFAULTS;

  constructor(entry: URL, logger: Logger, limits: Partial<typeof DEFAULTS> = {}) {
    this.#limits = { ...DEFAULTS, ...limits };
    const { threads } = this.#limits;
    this.#queue = pLimit(threads);
    this.#pool = new Piscina({
      filename: entry.href,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: 60_000,
      recordTiming: false,
      // On Linux, people's moves get the processor first.
      niceIncrement: 10,
    });
    this.#pool.on('error', (err: unknown) => logger.error({ err }, "A bots' thread failed"));
  }

  think(question: Question): Promise<Answer | 'busy'> {
    if (this.#queue.pendingCount >= this.#limits.backlog) return Promise.resolve('busy');
    return this.#queue(() =>
      this.#pool.run(question, { signal: AbortSignal.timeout(this.#limits.patienceMs) }),
    );
  }

  close(): Promise<void> {
    this.#queue.clearQueue();
    return this.#pool.destroy();
  }
}
