import type { Snapshot } from '@tableside/protocol';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { remember, visitTo } from '../../../platform/storage/visits.ts';
import { person } from '../../../sessions/person.svelte.ts';
import { RoomSession } from '../../../sessions/room-session.svelte.ts';

interface Sharer {
  token: string;
  session: RoomSession;
  close(): void;
}

const isWanted = ({ room, member, seat }: Snapshot): boolean =>
  seat !== null || [room.owner, ...room.waiting].includes(member ?? '');

/**
 * Those who play on one device. Each has a session of their own, and the page is drawn from one more, which is sent no
 * secrets. Make it as a component is set up.
 */
export class Sharers {
  /** It acts as the host, if the host is one of them. */
  readonly common: RoomSession;
  #all = $state.raw<Sharer[]>([]);

  readonly #leadToken: string | undefined = $derived(
    (this.#all.find(({ session }) => session.snapshot?.host) ?? this.#all[0])?.token,
  );

  constructor(code: string) {
    this.common = new RoomSession(code, 'member');
    this.#recall();
    $effect(() => () => this.#all.forEach(({ close }) => close()));
    $effect(() => on(window, 'storage', () => this.#recall()));
    $effect(() => {
      void [person.me, this.common.admission.guests];
      untrack(() => this.#recall());
    });
    $effect(() => {
      const token = this.#leadToken;
      return token ? untrack(() => this.common.open({ token, view: 'public' })) : undefined;
    });
    $effect(() => {
      const gone = this.#all.find((sharer, index) => this.#hasGone(sharer, index > 0));
      if (gone) untrack(() => this.#letGo(gone));
    });
    void person.become();
  }

  /** One player's secrets do not come into the open in the middle of a match, just because the others have left. */
  get areDone(): boolean {
    const status = this.common.snapshot?.room.status;
    return this.#all.length === 0 || (this.#all.length === 1 && status === 'lobby');
  }

  /** The session of the person whose device it is. */
  get owner(): RoomSession | undefined {
    const isOwn = (token: string): boolean => !!person.me?.places.some((p) => p.token === token && !p.guest);
    return this.#all.find(({ token }) => isOwn(token))?.session;
  }

  #hasGone({ session: { status, problem, snapshot } }: Sharer, isGuest: boolean): boolean {
    if (status === 'closed') return problem?.code === 'unauthorized';
    return isGuest && !!snapshot && !isWanted(snapshot);
  }

  #letGo(gone: Sharer): void {
    const [token, ...guests] = this.#all.flatMap((sharer) => (sharer === gone ? [] : sharer.token));
    // The last token stays stored, so that the page which follows can say what became of it.
    if (token) remember(this.common.code, { token, guests });
    else remember(this.common.code, { guests });
    this.#keep(token ? [token, ...guests] : []);
  }

  #recall(): void {
    const { token, guests = [] } = visitTo(this.common.code);
    this.#keep(token ? [token, ...guests] : []);
  }

  #keep(tokens: string[]): void {
    const before = this.#all;
    if (String(tokens) === String(before.map(({ token }) => token))) return;
    for (const { token, close } of before) if (!tokens.includes(token)) close();
    this.#all = tokens.map((token) => before.find((sharer) => sharer.token === token) ?? this.#seat(token));
    this.common.sharers = this.#all.map(({ session }) => session);
  }

  #seat(token: string): Sharer {
    const session = new RoomSession(this.common.code, 'member');
    return { token, session, close: session.open({ token }) };
  }
}
