import type { Problem, Result } from '@tableside/protocol';
import { load, save } from '../platform/storage/storage.ts';

/** One form's requests to create something. A server may want a key for that, which is asked for once and then kept. */
export class Creation {
  key = $state(load('keys', { createKey: '' }).createKey);
  asksKey = $state(false);
  problem = $state.raw<Problem>();
  #busy = false;

  /** Nothing if it was refused, or the last request is still unanswered or has succeeded. */
  async attempt<Created>(
    create: (createKey: string | undefined) => Promise<Result<Created>>,
  ): Promise<Created | undefined> {
    if (this.#busy) return undefined;
    this.#busy = true;
    const created = await create(this.key || undefined);
    if (!created.ok) {
      this.#busy = false;
      this.asksKey ||= created.error.code === 'unauthorized' && created.error.reason !== 'joins-only';
      return void (this.problem = created.error);
    }
    if (this.asksKey) save('keys', { createKey: this.key });
    return created.value;
  }
}
