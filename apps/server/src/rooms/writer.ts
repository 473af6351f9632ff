import { fail, type Ack, type Failure } from '@tableside/protocol';
import type { Decision } from './decision.ts';
import { DamagedLog, ENTRY_VERSION, type Entry } from './entries.ts';
import type { Folded } from './fold.ts';
import type { Ledger } from './ledger.ts';
import type { Services } from './services.ts';

const MAX_WAITING = 2000;

const OK: Ack = { ok: true };
export const UNAVAILABLE = fail(
  'unavailable',
  'The server cannot reach its storage just now. Try again in a moment.',
);
const BUG = fail('internal', 'Something went wrong on the server. Nothing has changed.');

/** One thing to decide and, if it comes to an event, to append. */
export interface Task {
  decide(): Decision;
  by?: Entry['by'];
  /** Called exactly once. `folded` is there if this task's event was appended. */
  done(ack: Ack, folded?: Folded): void;
}

/** Takes a room's tasks one at a time: decide, apply, append, and only then answer. */
export class Writer {
  readonly #ledger: Ledger;
  readonly #services: Services;
  readonly #onRead: (folded: Folded) => void;
  readonly #waiting: [task: Task, readsBefore: number][] = [];
  /** Reads of the log's tail, started and finished. One read serves every task that was waiting when it began. */
  #readsStarted = 0;
  #lastRead = 0;
  #busy = false;
  /** The log may hold entries that the ledger lacks. */
  behind = false;
  failedAt = -Infinity;

  constructor(ledger: Ledger, services: Services, onRead: (folded: Folded) => void) {
    this.#ledger = ledger;
    this.#services = services;
    this.#onRead = onRead;
  }

  get busy(): boolean {
    return this.#busy;
  }

  add(task: Task): void {
    if (this.#waiting.length >= MAX_WAITING) return task.done(UNAVAILABLE);
    this.#waiting.push([task, this.#readsStarted]);
    if (!this.#busy) void this.#work();
  }

  async #work(): Promise<void> {
    this.#busy = true;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      const [task, readsBefore] = next;
      let outcome: Folded | Ack;
      try {
        outcome = await this.#run(task, readsBefore);
      } catch (error) {
        outcome = this.#report(error);
      }
      try {
        if ('ok' in outcome) task.done(outcome);
        else task.done(OK, outcome);
      } catch (error) {
        this.#report(error);
      }
    }
    this.#busy = false;
  }

  async #run(task: Task, readsBefore: number): Promise<Folded | Ack> {
    const { store, journal, clock } = this.#services;

    for (;;) {
      if (this.behind && !(await this.#catchUp())) return UNAVAILABLE;
      const decision = task.decide();
      if (!decision || 'error' in decision) {
        if (!store.shared || this.#lastRead > readsBefore) return decision ?? OK;
        // Another server may know better, and only an append would have found that out.
        this.behind = true;
        continue;
      }
      const entry: Entry = { v: ENTRY_VERSION, at: clock.now(), by: task.by, event: decision };
      const { folded, append } = this.#ledger.prepare(entry);
      try {
        if (await journal.append(append)) {
          this.#ledger.accept(entry, folded);
          return folded;
        }
      } catch {
        this.failedAt = clock.now();
        this.behind = true; // The write may have gone through after all.
        return UNAVAILABLE;
      }
      this.behind = true; // Another server won the position: read what it wrote, and decide again.
    }
  }

  /** False if the store did not answer. */
  async #catchUp(): Promise<boolean> {
    this.behind = false;
    const read = ++this.#readsStarted;
    try {
      const bodies = await this.#services.store
        .read(this.#ledger.code, this.#ledger.length)
        .catch(() => undefined);
      if (bodies) this.#lastRead = read;
      else [this.behind, this.failedAt] = [true, this.#services.clock.now()];
      for (const body of bodies ?? []) this.#onRead(this.#ledger.replay(body));
      return bodies !== undefined;
    } catch (error) {
      this.behind = true;
      throw error;
    }
  }

  #report(err: unknown): Failure {
    this.#services.log.error({ room: this.#ledger.code, err }, 'A room failed');
    return err instanceof DamagedLog ? fail('internal', err.message) : BUG;
  }
}
