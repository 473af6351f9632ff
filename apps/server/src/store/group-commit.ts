import type { Ack, Clock, Failure } from '@tableside/protocol';
import type { Logger } from 'pino';
import { messageOf } from '../platform/operator-error.ts';
import { failureOf } from './faults.ts';
import type { Append, Store } from './store.ts';

const PROBE_EVERY_MS = 250;
/** A probe may fit on a disk where a move does not, so a failed write is believed for longer than a client waits to try again. */
const BELIEVED_MS = 1500;

/** `written` once durable, or `taken` if another server got that position first. After a failure it may be either. */
type Outcome = 'written' | 'taken' | Failure;

interface Waiting {
  append: Append;
  resolve(outcome: Outcome | Promise<Outcome>): void;
}

function outcomeOf(answer: boolean | Promise<boolean>): Outcome | Promise<Outcome> {
  if (typeof answer === 'boolean') return answer ? 'written' : 'taken';
  return answer.then(outcomeOf, failureOf);
}

/** Lets the appends of all rooms share one transaction, and so one sync to disk. */
export class GroupCommit {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #logger: Logger;
  readonly #onCommit: (ms: number) => void;
  #waiting: Waiting[] = [];
  #busy = false;
  #failing = false;
  #probe: { until: number; ready: Promise<Ack> } | undefined;

  constructor(store: Store, clock: Clock, logger: Logger, onCommit: (ms: number) => void = () => undefined) {
    this.#store = store;
    this.#clock = clock;
    this.#logger = logger;
    this.#onCommit = onCommit;
  }

  append(append: Append): Promise<Outcome> {
    return new Promise((resolve) => {
      this.#waiting.push({ append, resolve });
      this.#schedule();
    });
  }

  /** Whether the store takes writes. However often this is asked, it costs a few writes a second at most. */
  ready(): Promise<Ack> {
    const at = this.#clock.now();
    if (!this.#probe || at >= this.#probe.until) {
      this.#probe = {
        until: at + PROBE_EVERY_MS,
        ready: this.#store.probe().then(() => ({ ok: true }), failureOf),
      };
    }
    return this.#probe.ready;
  }

  /** The commit waits for the end of this turn of the event loop, by when every socket has been read. */
  #schedule(): void {
    if (this.#busy || this.#waiting.length === 0) return;
    this.#busy = true;
    setImmediate(() => void this.#commit());
  }

  async #commit(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    const started = performance.now();
    try {
      const written = await this.#store.append(batch.map(({ append }) => append));
      this.#onCommit(performance.now() - started);
      if (this.#failing) this.#logger.info('The store takes writes again');
      if (this.#failing) this.#probe = undefined;
      this.#failing = false;
      batch.forEach((waiting, index) => waiting.resolve(outcomeOf(written[index] ?? false)));
    } catch (error) {
      if (!this.#failing) this.#logger.error(`The store refused a write: ${messageOf(error)}`);
      this.#failing = true;
      const fault = failureOf(error);
      this.#probe = { until: this.#clock.now() + BELIEVED_MS, ready: Promise.resolve(fault) };
      for (const waiting of batch) waiting.resolve(fault);
    }
    this.#busy = false;
    this.#schedule();
  }
}
