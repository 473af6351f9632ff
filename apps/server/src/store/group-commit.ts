import type { Ack, Cancel, Clock, Failure } from '@tableside/protocol';
import type { Logger } from 'pino';
import { messageOf } from '../platform/operator-error.ts';
import { failureOf } from './faults.ts';
import type { Append, Store } from './store.ts';

/** On a busy server an append waits this long for company, since most of a commit's cost is the same for one as for ten. */
export const GATHER_MS = 4;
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

interface Options {
  /** By default nothing waits for company. */
  gatherMs?: number;
  onCommit?: (ms: number) => void;
}

/** Lets the appends of all rooms share one transaction, and so one sync to disk. */
export class GroupCommit {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #logger: Logger;
  readonly #onCommit: (ms: number) => void;
  readonly #gatherMs: number;
  #waiting: Waiting[] = [];
  /** When the last commit began, and the rooms that were in it. */
  #last = { at: -Infinity, codes: new Set<string>() };
  /** Ends the wait for company, while there is one. */
  #stopGathering: Cancel | undefined;
  #busy = false;
  /** Why the last commit failed, if it did. */
  #failing: Failure | undefined;
  #probe: { until: number; ready: Promise<Ack> } | undefined;

  constructor(
    store: Store,
    clock: Clock,
    logger: Logger,
    { gatherMs = 0, onCommit = () => undefined }: Options = {},
  ) {
    this.#gatherMs = gatherMs;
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

  #schedule(): void {
    if (this.#busy || this.#waiting.length === 0) return;
    if (this.#expectsCompany())
      this.#stopGathering ??= this.#clock.after(this.#gatherMs, () => this.#begin());
    else this.#begin();
  }

  /** Other rooms have only just written. A room that writes twice running is waiting on the store, and is never held up. */
  #expectsCompany(): boolean {
    const { at, codes } = this.#last;
    const isBusy = this.#stopGathering !== undefined || this.#clock.now() - at < 2 * this.#gatherMs;
    return isBusy && !this.#waiting.some(({ append }) => codes.has(append.code));
  }

  /** The commit waits for the end of this turn of the event loop, by when every socket has been read. */
  #begin(): void {
    this.#stopGathering?.();
    this.#stopGathering = undefined;
    this.#busy = true;
    setImmediate(() => void this.#commit());
  }

  async #commit(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    this.#last = { at: this.#clock.now(), codes: new Set(batch.map(({ append }) => append.code)) };
    const started = performance.now();
    try {
      const written = await this.#store.append(batch.map(({ append }) => append));
      this.#onCommit(performance.now() - started);
      if (this.#failing) this.#logger.info('The store takes writes again');
      // On a full disk a short entry may fit where the refused one still does not.
      if (this.#failing && this.#failing.error.reason !== 'disk-full') this.#probe = undefined;
      this.#failing = undefined;
      batch.forEach((waiting, index) => waiting.resolve(outcomeOf(written[index] ?? false)));
    } catch (error) {
      if (!this.#failing) this.#logger.error(`The store refused a write: ${messageOf(error)}`);
      const fault = failureOf(error);
      this.#failing = fault;
      this.#probe = { until: this.#clock.now() + BELIEVED_MS, ready: Promise.resolve(fault) };
      for (const waiting of batch) waiting.resolve(fault);
    }
    this.#busy = false;
    this.#schedule();
  }
}
