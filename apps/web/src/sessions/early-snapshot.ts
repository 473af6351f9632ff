import type { Credentials, Snapshot } from '@tableside/protocol';
import { api } from '../platform/router.svelte.ts';

/** A server that answered for the page sooner than this opens a socket before anyone could miss it. */
const NEAR_MS = 50;

export function isServerNear(): boolean {
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return page !== undefined && page.responseStart - page.requestStart < NEAR_MS;
}

/** A socket takes three round trips to bring a room. This takes one, so a friend far away sees the table while it opens. */
export class EarlySnapshot {
  readonly #code: string;
  #expected: { with: string; answer: Promise<Snapshot | undefined> } | undefined;

  constructor(code: string) {
    this.#code = code;
  }

  /** Asks ahead, in case these are the next credentials. */
  expect(credentials: Credentials): void {
    this.#expected = { with: JSON.stringify(credentials), answer: this.#ask(credentials) };
  }

  /** There is none after a refusal, which the socket will tell of. */
  for(credentials: Credentials): Promise<Snapshot | undefined> {
    const expected = this.#expected;
    this.#expected = undefined;
    return expected?.with === JSON.stringify(credentials) ? expected.answer : this.#ask(credentials);
  }

  async #ask(credentials: Credentials): Promise<Snapshot | undefined> {
    if (isServerNear()) return undefined;
    const answer = await api.snapshot(this.#code, credentials);
    return (answer.ok && answer.value.snapshot) || undefined;
  }
}
