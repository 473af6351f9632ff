import { ok, type Ack, type Failure, type Result } from '@tableside/protocol';
import type { Logger } from 'pino';
import type { ServerClock } from '../platform/clock.ts';
import { failure, GameFault } from '../platform/problems.ts';
import type { GroupCommit } from '../store/group-commit.ts';
import type { Append, Store } from '../store/store.ts';
import type { Payer } from './account.ts';
import { DamagedLog } from './damaged-log.ts';
import type { Entry } from './entry.ts';

const MAX_WAITING = 2000;
/** About what storing an entry takes besides its text. */
const ROW_BYTES = 100;
const DONE: Ack = { ok: true };

export interface Storage {
  store: Store;
  groupCommit: GroupCommit;
  clock: ServerClock;
  logger: Logger;
}

/** A room's log or a tournament's, folded. `Folded` is the state after an entry, with what the entry set off. */
export interface Log<Event, Folded> {
  readonly code: string;
  /** The number of entries folded, which is the position of the next. */
  readonly length: number;
  /** Works out what an entry would do and how it is stored, and changes nothing. */
  prepare(entry: Entry<Event>, moment: number): { folded: Folded; append: Append };
  /** Adopts a prepared entry, once it is durable. */
  accept(entry: Entry<Event>, folded: Folded): void;
  /** Fetches whatever it will take to replay these stored entries. It rejects if the store cannot be read. */
  fetchFor?(bodies: string[]): Promise<void>;
  /** Folds and adopts the next stored entry. */
  replay(body: string, momentOf: (date: number) => number): Folded;
}

/** What a job may do with the log while it has it to itself. */
export interface LogAccess<Event, Folded> {
  /** Makes sure that the log holds all that had been acknowledged, by any server, when the job was queued. */
  read(): Promise<Ack>;
  /** Appends the event that `decide` comes to, if any. `decide` is asked again whenever the log turns out longer. */
  write(
    decide: () => Result<Event | null>,
    pay: Payer,
    by?: Entry<Event>['by'],
  ): Promise<Result<Folded | null>>;
}

/** Runs the jobs of a log one at a time, so that each decides on the outcome of the last. */
export class CommandQueue<Event, Folded> {
  /** The store may hold entries that the log in memory lacks. */
  #behind = false;
  /** When the store last failed this room. */
  failedAt = -Infinity;
  /** The room has been deleted, and does no more jobs. */
  gone = false;
  readonly #log: Log<Event, Folded>;
  readonly #storage: Storage;
  readonly #onRead: (folded: Folded) => void;
  #waiting = 0;
  #lastJob: Promise<unknown> = Promise.resolve();
  /** Reads of the store are numbered as they begin. One serves every job that was queued before it began. */
  #readsBegun = 0;
  #lastGoodRead = 0;
  /** A fault that comes back with every try is logged once. */
  #lastError = '';

  /** `onRead` hears of each entry that is found in the store, as opposed to written here. */
  constructor(log: Log<Event, Folded>, storage: Storage, onRead: (folded: Folded) => void) {
    this.#log = log;
    this.#storage = storage;
    this.#onRead = onRead;
  }

  get busy(): boolean {
    return this.#waiting > 0;
  }

  /** Resolves once every job queued so far has ended. */
  async settled(): Promise<void> {
    await this.#lastJob;
  }

  /** Reads for someone who has sent nothing, and so need not wait for a write that is under way. */
  look(): Promise<Ack> {
    return this.#behind || this.#storage.store.shared
      ? this.run((access) => access.read())
      : Promise.resolve(DONE);
  }

  /** Reads, if the store is said to hold more entries than the log in memory. */
  grew(length: number): Promise<Ack> {
    return length > this.#log.length ? this.run((access) => access.read()) : Promise.resolve(DONE);
  }

  /** Finds out whether a write that failed went through after all. */
  recover(): void {
    if (this.#behind && !this.busy) void this.look();
  }

  /** A job that throws is logged and answered with a failure, and the next goes on. */
  run<Answer extends Ack>(
    job: (access: LogAccess<Event, Folded>) => Promise<Answer>,
  ): Promise<Answer | Failure> {
    if (this.#waiting >= MAX_WAITING) return Promise.resolve(failure('room-busy'));
    const answer = this.#runAfter(this.#lastJob, job);
    this.#lastJob = answer;
    return answer;
  }

  async #runAfter<Answer>(
    previous: Promise<unknown>,
    job: (access: LogAccess<Event, Folded>) => Promise<Answer>,
  ): Promise<Answer | Failure> {
    const readsBefore = this.#readsBegun;
    this.#waiting += 1;
    await previous;
    try {
      if (this.gone) return failure('no-such-room');
      return await job({
        read: () => (this.#isCurrent(readsBefore) ? Promise.resolve(DONE) : this.#catchUp()),
        write: (decide, pay, by) => this.#write(decide, pay, by, readsBefore),
      });
    } catch (err) {
      if (String(err) !== this.#lastError)
        this.#storage.logger.error({ room: this.#log.code, err }, 'A room failed');
      this.#lastError = String(err);
      if (err instanceof DamagedLog) return err.failure;
      return failure(err instanceof GameFault ? 'game-threw' : 'server-fault');
    } finally {
      this.#waiting -= 1;
    }
  }

  #isCurrent(readsBefore: number): boolean {
    return !this.#behind && (!this.#storage.store.shared || this.#lastGoodRead > readsBefore);
  }

  async #write(
    decide: () => Result<Event | null>,
    pay: Payer,
    by: Entry<Event>['by'],
    readsBefore: number,
  ): Promise<Result<Folded | null>> {
    const { groupCommit, clock } = this.#storage;
    let takenAt: number | undefined;
    for (;;) {
      const read = this.#behind ? await this.#catchUp() : DONE;
      if (!read.ok) return read;
      // The store refused the position, and yet has nothing there.
      if (this.#log.length === takenAt) return failure('no-such-room');
      const decision = decide();
      if (decision.ok && decision.value) {
        const entry = { at: clock.date(), by, event: decision.value };
        const { folded, append } = this.#log.prepare(entry, clock.now());
        // A checkpoint takes the place of the last one, so it is free.
        const unpaid = pay(ROW_BYTES + Buffer.byteLength(append.body));
        if (unpaid) return unpaid;
        const outcome = await groupCommit.append(append);
        if (typeof outcome !== 'string') return this.#storeFailed(outcome);
        if (outcome === 'written') {
          this.#log.accept(entry, folded);
          return ok(folded);
        }
        takenAt = append.position;
      } else if (this.#isCurrent(readsBefore)) {
        return decision.ok ? ok(null) : decision;
      }
      // Another server took the position, or may know of a reason to decide otherwise.
      this.#behind = true;
    }
  }

  async #catchUp(): Promise<Ack> {
    const read = ++this.#readsBegun;
    this.#behind = true;
    const bodies = await this.#readNews().catch(() => undefined);
    if (!bodies) return this.#storeFailed(failure('storage-unavailable'));
    // They are news, so they have only just happened, whatever the date was on the server that wrote them.
    const now = this.#storage.clock.now();
    for (const body of bodies) this.#onRead(this.#log.replay(body, () => now));
    this.#behind = false;
    this.#lastGoodRead = read;
    return DONE;
  }

  async #readNews(): Promise<string[]> {
    const bodies = await this.#storage.store.read(this.#log.code, this.#log.length);
    await this.#log.fetchFor?.(bodies);
    return bodies;
  }

  /** A write that failed may have gone through after all, so the store is read before anything else is decided. */
  #storeFailed(fault: Failure): Failure {
    this.#behind = true;
    this.failedAt = this.#storage.clock.now();
    return fault;
  }
}
