import type { Cancel, Clock } from '@tableside/protocol';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Message, Outcome } from './delivery.ts';

/** The waits before each further try. */
const RETRY_MS = [10_000, 60_000, 600_000];
const AT_ONCE = 16;

const keyOf = (device: string, room: string): string => `${device} ${room}`;

/** What one device has yet to be told about one room. */
interface Letter {
  message: Message;
  service: string;
  tries: number;
  /** Set while it waits for its next try. */
  cancelRetry?: Cancel;
}

/**
 * Sends messages in the background. A newer one for the same device and room takes the place of one that has not gone yet.
 * Each service has a queue of its own, so a slow one holds up no other.
 */
export class Outbox {
  readonly #clock: Clock;
  readonly #deliver: (message: Message) => Promise<Outcome>;
  readonly #letters = new Map<string, Letter>();
  readonly #sending = new Set<Promise<void>>();
  readonly #queues = new Map<string, LimitFunction>();

  constructor(clock: Clock, deliver: (message: Message) => Promise<Outcome>) {
    this.#clock = clock;
    this.#deliver = deliver;
  }

  post(message: Message, service: string): void {
    const key = keyOf(message.to.device, message.alert.room);
    const earlier = this.#letters.get(key);
    this.#letters.set(key, { message, service, tries: 0 });
    earlier?.cancelRetry?.();
    // One that is on its way goes first, and this one follows it.
    if (!earlier || earlier.cancelRetry) this.#queue(key, service);
  }

  /** What has not gone yet is no longer true. */
  withdraw(device: string, room: string): void {
    this.#letters.get(keyOf(device, room))?.cancelRetry?.();
    this.#letters.delete(keyOf(device, room));
  }

  /** Resolves once all that is on its way now has had its try. */
  async settled(): Promise<void> {
    await Promise.all(this.#sending);
  }

  close(): void {
    for (const { cancelRetry } of this.#letters.values()) cancelRetry?.();
    this.#letters.clear();
  }

  #queue(key: string, service: string): void {
    const queue = this.#queues.get(service) ?? pLimit(AT_ONCE);
    this.#queues.set(service, queue);
    const sending = queue(() => this.#send(key)).finally(() => this.#sending.delete(sending));
    this.#sending.add(sending);
  }

  async #send(key: string): Promise<void> {
    const letter = this.#letters.get(key);
    if (!letter) return;
    const outcome = await this.#deliver(letter.message);
    const latest = this.#letters.get(key);
    if (latest !== letter) return latest && this.#queue(key, latest.service);
    const waitMs = outcome.is === 'busy' ? RETRY_MS[letter.tries++] : undefined;
    if (waitMs === undefined) return void this.#letters.delete(key);
    letter.cancelRetry = this.#clock.after(waitMs, () => {
      letter.cancelRetry = undefined;
      this.#queue(key, letter.service);
    });
  }
}
