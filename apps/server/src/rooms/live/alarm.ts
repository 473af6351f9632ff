import type { Ack, Cancel, Clock } from '@tableside/protocol';
import { NOTHING_TO_DO, type Decision, type Facts } from '../model/decision.ts';

const AGAIN_MS = 1000;

export type Submit = (decide: (facts: Facts) => Decision) => Promise<Ack>;

/** Something for a room to do after a wait. */
export interface Job {
  /** Why it is due. A job with the same cause as the one that is waiting does not restart the wait. */
  cause: unknown;
  /** Asked once, as the wait begins. */
  waitMs(): number;
  /** Once the cause has changed, `submit` does nothing. */
  run(submit: Submit): Promise<'done' | 'again'>;
}

/** Holds at most one job. It runs the job when its time comes, and again each second if the job asks for that. */
export class Alarm {
  readonly #clock: Clock;
  readonly #submit: Submit;
  #job: Job | undefined;
  #cancel: Cancel | undefined;
  #running: Promise<void> = Promise.resolve();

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

  /** A job waits for the one before it to end, so a room never has two questions with the bots. */
  #ringAfter(ms: number, job: Job): void {
    this.#cancel = this.#clock.after(ms, () => {
      this.#running = this.#running.then(() => this.#run(job));
    });
  }

  async #run(job: Job): Promise<void> {
    const isDue = (): boolean => this.#job === job;
    if (!isDue()) return;
    // The room may move on, here or at another server, while the job thinks or waits in the room's queue.
    const submit: Submit = (decide) => this.#submit((facts) => (isDue() ? decide(facts) : NOTHING_TO_DO));
    if ((await job.run(submit)) === 'again' && isDue()) this.#ringAfter(AGAIN_MS, job);
  }
}
