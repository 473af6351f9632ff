import type { Cancel, Failure } from '@tableside/protocol';
import { failure } from '../platform/problems.ts';

type Reason = 'too-many-watchers' | 'too-many-bot-tables';

/** Something of which each address may hold only so many at once. */
export class Slots {
  readonly #taken = new Map<string, number>();
  readonly #limit: number;
  readonly #reason: Reason;

  constructor(limit: number, reason: Reason) {
    this.#limit = limit;
    this.#reason = reason;
  }

  /** Why this address can have no more. */
  fault(address: string): Failure | undefined {
    const limit = this.#limit;
    return (this.#taken.get(address) ?? 0) < limit ? undefined : failure(this.#reason, { limit });
  }

  /** Answers with the way to give it back. */
  take(address: string): Cancel {
    this.#count(address, 1);
    return () => this.#count(address, -1);
  }

  #count(address: string, change: number): void {
    const taken = (this.#taken.get(address) ?? 0) + change;
    if (taken > 0) this.#taken.set(address, taken);
    else this.#taken.delete(address);
  }
}
