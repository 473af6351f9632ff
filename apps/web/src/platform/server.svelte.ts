import type { ServerInfo } from '@tableside/protocol';
import { untrack } from 'svelte';
import { holdingPress } from './browser/held-press.ts';
import { api } from './router.svelte.ts';

/** Vite's dev server gives a page none. */
const OWN_BUILD = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;

/** What the server last said of itself. */
class Server {
  info = $state.raw<ServerInfo>();
  /** How many of this page's commands it has yet to answer. */
  unanswered = $state(0);

  /** It has been upgraded since this page was loaded. */
  get isNewer(): boolean {
    return !!OWN_BUILD && !!this.info?.build && this.info.build !== OWN_BUILD;
  }

  /** Counts a command as unanswered until its answer comes. */
  async awaiting<Answer>(answer: Answer): Promise<Awaited<Answer>> {
    untrack(() => (this.unanswered += 1));
    try {
      return await holdingPress(Promise.resolve(answer));
    } finally {
      this.unanswered -= 1;
    }
  }

  async ask(): Promise<ServerInfo | undefined> {
    const answer = await api.server();
    if (answer.ok) this.info = answer.value;
    return this.info;
  }
}

export const server = new Server();
