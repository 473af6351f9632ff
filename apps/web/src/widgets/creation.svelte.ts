import { randomHex } from '@tableside/client';
import type { Problem, Result } from '@tableside/protocol';
import { load, save } from '../platform/storage/storage.ts';

/** One form's requests to create something. A server may want a key for that, which is asked for once and then kept. */
export class Creation {
  createKey = $state(load('keys', { createKey: '' }).createKey);
  asksKey = $state(false);
  problem = $state.raw<Problem>();
  #busy = false;
  /** With it, a second press after a lost answer makes nothing more. */
  readonly #key = randomHex(16);

  /** Nothing if it was refused, or the last request is still unanswered or has succeeded. */
  async attempt<Created>(
    create: (keys: { key: string; createKey?: string }) => Promise<Result<Created>>,
  ): Promise<Created | undefined> {
    if (this.#busy) return undefined;
    this.#busy = true;
    const created = await create({ key: this.#key, createKey: this.createKey || undefined });
    if (!created.ok) {
      this.#busy = false;
      this.asksKey ||= created.error.code === 'unauthorized' && created.error.reason !== 'joins-only';
      return void (this.problem = created.error);
    }
    if (this.asksKey) save('keys', { createKey: this.createKey });
    return created.value;
  }
}
