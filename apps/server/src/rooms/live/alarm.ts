import type { Ack, Cancel, Clock } from '@tableside/protocol';
import { NOTHING_TO_DO, type Decision, type Facts } from '../model/decision.ts';

const RETRY_MS = 1000;

/** Something for a room to decide after a wait. */
export interface Job {
  /** Why it is due. A job with the same cause as the one that is waiting does not restart the wait. */
  cause: unknown;
  /** Asked once, as the wait begins. */
  waitMs(): number;
  decide(facts: Facts): Decision;
  /** Whether to keep trying, for as long as the cause stands, when there was nothing to do. */
  persists?: boolean;
}

export type Submit = (decide: (facts: Facts) => Decision) => Promise<Ack>;

/** Holds at most one job, and submits it when its time comes. A job that fails is tried again. */
export class Alarm {
  readonly #clock: Clock;
  readonly #submit: Submit;
  #job: Job | undefined;
  #cancel: Cancel | undefined;

  constructor(clock: Clock, submit: Submit) {
    this.#clock = clock;
    this.#submit = submit;
  }

  set(job: Job | undefined): void {
    if (job?.cause === this.#job?.cause) return;
    this.#cancel?.();
    this.#job = job;
    if (job) this.#ringAfter(job.waitMs(), job);
  }

  #ringAfter(ms: number, job: Job): void {
    this.#cancel = this.#clock.after(ms, () => void this.#ring(job));
  }

  async #ring(job: Job): Promise<void> {
    // The room may move on, here or at another server, while the job waits in its queue.
    const ack = await this.#submit((facts) => (this.#job === job ? job.decide(facts) : NOTHING_TO_DO));
    if (this.#job === job && (!ack.ok || job.persists)) this.#ringAfter(RETRY_MS, job);
  }
}
