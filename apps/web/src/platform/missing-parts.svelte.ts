// A browser does not ask again for a script that it once failed to fetch, so only a reload mends such a page.
import { api } from './router.svelte.ts';

const AGAIN_MS = 2000;

class MissingParts {
  /** The server was away too. The page is reloaded once that is over. */
  outage = $state<'lasting' | 'over'>();
  /** A part of a working page is missing for no known cause. A reload might fail again, so it is only offered. */
  offersReload = $state(false);

  /** Call it when a part could not be fetched. Answers with whether that was for an outage. */
  async blameOutage(): Promise<boolean> {
    if (!this.outage && (await api.server()).ok) return false;
    if (!this.outage) void this.#outlast();
    return true;
  }

  async #outlast(): Promise<void> {
    this.outage = 'lasting';
    do await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
    while (!(await api.server()).ok);
    this.outage = 'over';
  }
}

export const missingParts = new MissingParts();
