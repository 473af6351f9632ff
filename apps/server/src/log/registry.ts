import { every, ok, readCode, type Ack, type Cancel, type Failure, type Result } from '@tableside/protocol';
import { LRUCache } from 'lru-cache';
import { failure } from '../platform/problems.ts';
import { newCode, type Secrets } from '../platform/secrets.ts';
import { failureOf } from '../store/faults.ts';
import type { Append } from '../store/store.ts';
import type { Storage } from './command-queue.ts';
import { DamagedLog } from './damaged-log.ts';
import { kindOf, type Kind } from './entry.ts';

const MINUTE = 60_000;
const LEAVES_MEMORY_MS = 5 * MINUTE;
/** The poll covers a lost hint, and while the relay is down it is all that there is. */
const POLL_MS = { slow: 2000, quick: 200 };

/** A room or a tournament, in memory. */
export interface Held {
  usedAt: number;
  readonly inUse: boolean;
  /** Brings it up to all that has been acknowledged so far, by any server. */
  look(): Promise<Ack>;
  /** The store holds this many of its entries. */
  grew(length: number): Promise<Ack>;
  recover(): void;
  /** The server has been asleep, so nobody could act. */
  woke(): void;
  /** Resolves once all that has been asked of it so far is answered. */
  settled(): Promise<void>;
  close(): void;
  /** Sends everyone away, since it has been deleted, and closes it. */
  evacuate(): void;
}

/** Why a stored log may be worth more than its stage says: it is `unfinished`, or a `part` of another that is still there. */
export type Worth = 'ordinary' | 'unfinished' | 'part';

interface Needs extends Storage {
  secrets: Secrets;
  relay: { readonly working: boolean; deleted(code: string): void };
}

/** The logs of one kind that this server holds: it loads them on demand, keeps them current, and lets go of idle ones. */
export abstract class Registry<Live extends Held> {
  /** The answer for a code that nothing has. */
  readonly missing: Failure;
  readonly #kind: Kind;
  readonly #services: Needs;
  readonly #held = new Map<string, Live>();
  readonly #loading = new Map<string, Promise<Result<Live>>>();
  readonly #deleting = new Map<string, Promise<unknown>>();
  readonly #chores: Cancel[];
  /** Why each last failed to load. A fault that comes back with every try is logged once. */
  readonly #errors = new LRUCache<string, string>({ max: 1000 });

  constructor(kind: Kind, services: Needs) {
    this.missing = failure(`no-such-${kind}`);
    this.#kind = kind;
    this.#services = services;
    const { clock, relay } = services;
    this.#chores = [
      every(
        clock,
        () => (relay.working ? POLL_MS.slow : POLL_MS.quick),
        () => this.#poll(),
      ),
      every(
        clock,
        () => MINUTE,
        () => this.#evict(),
      ),
      clock.onWake(() => this.#held.forEach((live) => live.woke())),
    ];
  }

  get size(): number {
    return this.#held.size;
  }

  get codes(): string[] {
    return [...this.#held.keys()];
  }

  holds(code: string): boolean {
    return this.#held.has(code) || this.#loading.has(code);
  }

  /** One that this server holds. It loads none. */
  peek(code: string): Live | undefined {
    return this.#held.get(code);
  }

  /** Deletes one with all that it stored, even if it cannot be loaded. Other servers hear by the relay or their poll. */
  async delete(code: string): Promise<Ack> {
    const deleted = await this.deleteAll([code]);
    if (!deleted.ok) return deleted;
    return deleted.value.length > 0 ? { ok: true } : this.missing;
  }

  /** The same for several at once. Answers with those that there were. */
  async deleteAll(codes: string[]): Promise<Result<string[]>> {
    const underWay = (): Promise<unknown>[] =>
      codes.flatMap((code) => this.#loading.get(code) ?? this.#deleting.get(code) ?? []);
    while (underWay().length > 0) await Promise.all(underWay());
    return this.#withhold(codes, this.#erase(codes));
  }

  /** Deletes one unless it is in memory, or has been used since this date. Answers whether it did. */
  async expire(code: string, idleSince: number): Promise<boolean> {
    if (this.holds(code) || this.#deleting.has(code)) return false;
    return this.#withhold([code], this.#services.store.delete(code, idleSince));
  }

  /** It reads the store, and leaves no mark of use there. It rejects if the log is damaged. */
  abstract worthOf(code: string): Promise<Worth>;

  /** Takes a code as someone typed it. */
  async find(typed: unknown): Promise<Result<Live>> {
    const code = typeof typed === 'string' ? readCode(typed) : undefined;
    if (!code) return this.missing;
    const live = this.#held.get(code);
    if (live) {
      live.usedAt = this.#services.clock.now();
      return ok(live);
    }
    const loading = this.#loading.get(code) ?? this.#load(code).finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  /** Brings those of these that are held up to what other servers have written, with one query for them all. */
  async refresh(codes: string[]): Promise<void> {
    await Promise.all(await this.#beginReads(codes));
  }

  /** Resolves once all that has been asked of any of them so far is answered. */
  async settle(): Promise<void> {
    await Promise.all([...this.#deleting.values(), ...this.#loading.values()]);
    await Promise.all([...this.#held.values()].map((live) => live.settled()));
  }

  async close(): Promise<void> {
    for (const stop of this.#chores) stop();
    await this.settle();
    for (const live of this.#held.values()) live.close();
    this.#held.clear();
  }

  /** Nothing if the store has no such log. */
  protected abstract open(code: string, onDeleted: () => void): Promise<Live | undefined>;

  /** One that this server holds, if it can be brought up to date. */
  protected async upToDate(code: string): Promise<Live | undefined> {
    const live = this.#held.get(code);
    return (await live?.look())?.ok ? live : undefined;
  }

  /** Deletes what belongs to a log and is stored apart from it. */
  protected deleteParts?(code: string): Promise<Ack>;

  /** Writes the first entry of a new log, under a code that is free. */
  protected async begin(firstOf: (code: string) => Append): Promise<Result<string>> {
    for (;;) {
      const code = newCode(this.#services.secrets);
      const outcome = await this.#services.groupCommit.append(firstOf(code));
      if (outcome === 'written') return ok(code);
      if (outcome !== 'taken') return outcome;
    }
  }

  /** While one is being deleted, whoever asks for it waits for the outcome, and does not load it again. */
  #withhold<Outcome>(codes: string[], deleting: Promise<Outcome>): Promise<Outcome> {
    const ended = deleting
      .catch(() => undefined)
      .finally(() => codes.forEach((code) => this.#deleting.delete(code)));
    for (const code of codes) this.#deleting.set(code, ended);
    return deleting;
  }

  /** If the store fails, its people are told that it is gone, and find it again when they reload. */
  async #erase(codes: string[]): Promise<Result<string[]>> {
    const { store, relay, logger } = this.#services;
    const held = codes.flatMap((code) => this.#held.get(code) ?? []);
    for (const code of codes) this.#evacuate(code);
    await Promise.all(held.map((live) => live.settled()));
    for (const code of codes) {
      const parts = await this.deleteParts?.(code);
      if (parts?.ok === false) return parts;
    }
    const deleted = await store.deleteAll(codes).then(ok, failureOf);
    for (const code of deleted.ok ? deleted.value : []) {
      relay.deleted(code);
      logger.info(
        { [this.#kind]: code, by: 'the operator' },
        this.#kind === 'room' ? 'Room deleted' : 'Tournament deleted',
      );
    }
    return deleted;
  }

  #evacuate(code: string): void {
    this.#held.get(code)?.evacuate();
    this.#held.delete(code);
  }

  async #load(code: string): Promise<Result<Live>> {
    const { store, logger, clock } = this.#services;
    await this.#deleting.get(code);
    try {
      const kind = await kindOf(store, code);
      if (kind !== this.#kind) return kind === 'tournament' ? failure('is-tournament') : this.missing;
      // Another server's sweep cannot know that this one holds it.
      if (store.shared) await store.touch([code], clock.date());
      const live = await this.open(code, () => this.#evacuate(code));
      if (!live) return this.missing;
      this.#held.set(code, live);
      this.#errors.delete(code);
      return ok(live);
    } catch (err) {
      if (this.#errors.get(code) !== String(err))
        logger.error({ [this.#kind]: code, err }, `A ${this.#kind} could not be loaded`);
      this.#errors.set(code, String(err));
      return err instanceof DamagedLog ? err.failure : failure('storage-unavailable');
    }
  }

  async #beginReads(codes: string[]): Promise<unknown[]> {
    const { store } = this.#services;
    const held = store.shared ? codes.filter((code) => this.#held.has(code)) : [];
    const lengths = held.length > 0 ? await store.lengths(held).catch(() => []) : [];
    return [...lengths].map(([code, length]) =>
      length === 0 ? this.#evacuate(code) : this.#held.get(code)?.grew(length),
    );
  }

  /** It does not wait for the reads, since one that is slow would delay the next poll of all. */
  async #poll(): Promise<void> {
    for (const live of this.#held.values()) live.recover();
    await this.#beginReads(this.codes);
  }

  /** One that was only looked at was not idle, though its log does not show it. */
  async #evict(): Promise<void> {
    const { clock, store } = this.#services;
    const now = clock.now();
    const idle = [...this.#held].filter(([, live]) => !live.inUse && now - live.usedAt >= LEAVES_MEMORY_MS);
    for (const [code, live] of idle) {
      this.#held.delete(code);
      live.close();
    }
    const codes = idle.map(([code]) => code);
    if (codes.length > 0) await store.touch(codes, clock.date() - LEAVES_MEMORY_MS).catch(() => undefined);
  }
}
