// A browser does not ask again for a script that it once failed to fetch, so only a reload mends such a page.
import { api } from './router.svelte.ts';

const AGAIN_MS = 2000;
/** A browser waits minutes for a file that hangs. Even on a slow line, a part takes less than this. */
export const HANGING_MS = 10_000;

class MissingParts {
  /** The server was away too. The page is reloaded once that is over. */
  outage = $state<'lasting' | 'over'>();
  /** The page works, but lacks a part, and says so until that is put away. */
  isIncomplete = $state(false);
  /** The control whose press found a part missing, to which focus goes back. */
  wantedBy: Element | undefined;
  /** The top bar is telling of worse trouble, which must not be covered. */
  givesWay = $state(false);

  /** Call it when a part could not be fetched. If the server answers at once, the cause is unknown and a reload might fail again. */
  async watchForOutage(): Promise<void> {
    const { ok } = await api.server();
    if (ok || this.outage) return;
    this.outage = 'lasting';
    do await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
    while (!(await api.server()).ok);
    this.outage = 'over';
  }
}

export const missingParts = new MissingParts();
