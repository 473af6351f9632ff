import type { SharingState } from '@tableside/protocol';
import { server } from '../../platform/server.svelte.ts';

const LOOK_EVERY_MS = { switching: 1000, here: 3000, elsewhere: 8000 };

/** The server's switch for sharing, which only a page on its own machine can reach. */
class SharingSwitch {
  /** Nothing on any other page. */
  state = $state.raw<SharingState>();
  /** Whether it has been tried yet. */
  isKnown = $state(false);

  start(): Promise<void> {
    return this.#send('PUT');
  }

  stop(): Promise<void> {
    return this.#send('DELETE');
  }

  /** Keeps this and the server's address up to date, until the returned function is called. */
  follow(): () => void {
    let timer: ReturnType<typeof setTimeout>;
    let stopped = false;
    const look = async (): Promise<void> => {
      if (!document.hidden || !this.isKnown) await this.#send('GET');
      const { info } = server;
      const isFixed = info?.configured && !info.shared && !info.switchUrl;
      const pace = this.state?.status === 'opening' ? 'switching' : info?.switchUrl ? 'here' : 'elsewhere';
      if (!stopped && !isFixed) timer = setTimeout(look, LOOK_EVERY_MS[pace]);
    };
    void look();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }

  async #send(method: string): Promise<void> {
    const url = (server.info ?? (await server.ask()))?.switchUrl;
    const response = url ? await fetch(url, { method }).catch(() => undefined) : undefined;
    const state = response?.ok ? ((await response.json()) as SharingState) : undefined;
    // The link must never lag behind what is said about it.
    await server.ask();
    [this.state, this.isKnown] = [state, true];
  }
}

export const sharingSwitch = new SharingSwitch();
