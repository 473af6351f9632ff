import { RoomClient, type ConnectionStatus, type News } from '@tableside/client';
import {
  findPass,
  type Command,
  type Countdown,
  type Order,
  type Problem,
  type Snapshot,
} from '@tableside/protocol';
import { api, BASE } from '../router.svelte.ts';
import { refuse } from '../ui/toast.svelte.ts';
import { forget, remember, visitTo } from '../visits.ts';
import { noteLuck } from './luck-seen.ts';
import { missed } from './missed.ts';

const TICK_MS = 200;

type Listener = (news: News, snapshot: Snapshot) => void;

/** This page's visit to a room: the headless client, made reactive, and the token that goes with it. */
export class Session {
  readonly code: string;
  snapshot = $state.raw<Snapshot>();
  status = $state<ConnectionStatus>('connecting');
  problem = $state.raw<Problem>();
  pending = $state.raw<Command[]>([]);
  clock = $state.raw<Countdown | null>(null);
  /** Why this browser is no longer the member that it was. */
  farewell = $state('');

  #client: RoomClient | undefined;
  #listeners: Listener[] = [];

  constructor(code: string) {
    this.code = code;
  }

  /** Connects, and stays connected until the returned function is called. */
  open(as: 'member' | 'screen'): () => void {
    const ticker = setInterval(() => this.#readClock(), TICK_MS);
    // A page that was asleep may have missed things, and its socket may be dead without knowing it.
    const wake = (): void => void (document.hidden || this.#client?.sync());
    const claim = (): void => void this.#claim();
    const stop = new AbortController();
    for (const event of ['visibilitychange', 'resume']) document.addEventListener(event, wake, stop);
    addEventListener('online', wake, stop);
    addEventListener('hashchange', claim, stop);
    this.#connect(as === 'member' ? visitTo(this.code).token : undefined);
    claim();
    return () => {
      clearInterval(ticker);
      stop.abort();
      this.#disconnect();
    };
  }

  listen(listener: Listener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** Whether it was accepted. A refusal is shown. */
  async send(order: Order): Promise<boolean> {
    const client = this.#client;
    const ack = await client?.send(order);
    if (ack?.ok === false && client === this.#client) refuse(ack.error.message);
    return ack?.ok === true;
  }

  /** For a button whose work is done by one press: does nothing while the last press is unanswered. */
  sendOnce(order: Order): void {
    if (!this.pending.some(({ type }) => type === order.type)) void this.send(order);
  }

  /** Answers with what went wrong, if anything did. */
  async join(name: string, key: string): Promise<string | undefined> {
    const joined = await api.join(this.code, { name, key });
    if (!joined.ok) return joined.error.message;
    this.#become(joined.value.token);
    return undefined;
  }

  async #claim(): Promise<void> {
    const pass = findPass(location.hash);
    if (!pass) return;
    history.replaceState(null, '', location.pathname);
    const claimed = await api.claim(this.code, { pass });
    if (claimed.ok) this.#become(claimed.value.token);
    else this.farewell = claimed.error.message;
  }

  #become(token: string): void {
    remember(this.code, { token });
    this.farewell = '';
    this.#connect(token);
  }

  #disconnect(): void {
    const client = this.#client;
    this.#client = undefined;
    client?.close();
  }

  #connect(token: string | undefined): void {
    this.#disconnect();
    const client = (this.#client = new RoomClient({ url: BASE, code: this.code, token }));
    let contributed = 0;
    client.subscribe((news) => {
      if (client !== this.#client) return;
      if (client.problem?.code === 'unauthorized') {
        // Another tab may have stored a newer token.
        if (visitTo(this.code).token === token) remember(this.code, { token: undefined });
        this.farewell = client.problem.message;
        return this.#connect(undefined);
      }
      if (client.status === 'closed' && client.problem?.code === 'not-found') forget(this.code);
      const changed =
        client.snapshot?.room !== this.snapshot?.room || client.contributions.size > contributed;
      if (client.snapshot && changed) this.#note(client.snapshot, client);
      contributed = client.contributions.size;
      const before = this.snapshot;
      const snapshot = (this.snapshot = client.snapshot ?? before);
      ({ status: this.status, problem: this.problem, pending: this.pending } = client);
      this.#readClock();
      if (!before || !snapshot) return;
      // What was said while this page was cut off comes inside a whole snapshot, and is news all the same.
      const resynced = news.chat.length === 0 && snapshot.chat !== before.chat;
      const chat = resynced ? missed(before.chat, snapshot.chat) : news.chat;
      for (const listener of this.#listeners) listener({ ...news, chat }, snapshot);
    });
  }

  #note(snapshot: Snapshot, { contributions }: RoomClient): void {
    remember(this.code, {
      game: snapshot.room.game,
      ...noteLuck(visitTo(this.code), snapshot, contributions),
    });
  }

  #readClock(): void {
    const clock = this.snapshot?.clock ?? null;
    this.clock = clock && { ...clock, remainingMs: this.#client?.remainingMs() ?? clock.remainingMs };
  }
}

/** What the parts of a room's page are given, once it has a snapshot. */
export interface RoomProps {
  session: Session;
  snapshot: Snapshot;
}
