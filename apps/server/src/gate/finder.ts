import type { IncomingMessage } from 'node:http';
import { readCode, type Result } from '@tableside/protocol';
import { LRUCache } from 'lru-cache';
import type { Held, Registry } from '../log/registry.ts';
import type { Limiter } from './limiter.ts';

/** Finds rooms or tournaments for requests, and keeps the guessing of codes slow. */
export class Finder<Live extends Held> {
  readonly #registry: Registry<Live>;
  readonly #limiter: Limiter;
  /** The codes that each address has been answered about. Asking after one again is no guess, right or wrong. */
  readonly #tried = new LRUCache<string, true>({ max: 100_000 });

  constructor(registry: Registry<Live>, limiter: Limiter) {
    this.#registry = registry;
    this.#limiter = limiter;
  }

  /** An address that has guessed too much is refused new right codes too, or the refusal would tell them apart. */
  async find(request: IncomingMessage, typed: unknown): Promise<Result<Live>> {
    const code = typeof typed === 'string' ? readCode(typed) : undefined;
    if (!code) return this.#registry.missing;
    const address = this.#limiter.addressOf(request);
    const key = `${address} ${code}`;
    const tooMany = (): ReturnType<Limiter['check']> =>
      this.#tried.get(key) ? undefined : this.#limiter.check('guesses', address);
    const found = tooMany() ?? (await this.load(address, code));
    const refusal = tooMany();
    if (refusal || (!found.ok && found.error.code !== 'not-found')) return refusal ?? found;
    if (!found.ok && !this.#tried.has(key)) this.#limiter.take('guesses', address);
    this.#tried.set(key, true);
    return found;
  }

  /** One that has to be read from the store counts against the address. */
  async load(address: string, typed: unknown): Promise<Result<Live>> {
    const isHeld = this.#registry.holds(readCode(String(typed)) ?? '');
    return (isHeld ? undefined : this.#limiter.take('loads', address)) ?? this.#registry.find(typed);
  }
}
