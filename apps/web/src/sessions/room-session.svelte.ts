import { RoomClient, type ConnectionStatus, type News } from '@tableside/client';
import { refuse } from '@tableside/kit';
import { explain } from '@tableside/kit/shell';
import {
  findInvite,
  type Ack,
  type Command,
  type Countdown,
  type Credentials,
  type Order,
  type Problem,
  type Snapshot,
} from '@tableside/protocol';
import { watchLooking } from '../platform/browser/attention.ts';
import { holdingPress } from '../platform/browser/held-press.ts';
import { BASE } from '../platform/router.svelte.ts';
import { server } from '../platform/server.svelte.ts';
import { noteLuck } from '../platform/storage/luck-seen.ts';
import { remember, visitTo } from '../platform/storage/visits.ts';
import { Admission } from './admission.svelte.ts';
import { missed } from './missed.ts';
import { EarlySnapshot } from './early-snapshot.ts';

const TICK_MS = 200;
/** Bots that finish a tournament's table move faster than a phone can draw, so the page only looks in this often. */
const GLIMPSE_MS = 1000;

const NO_NEWS: News = { log: [], chat: [] };

type Listener = (news: News, snapshot: Snapshot) => void;

/** Something that a tournament has to say, with its way out. */
export interface Announcement {
  says: string;
  action: { label: string; act: () => void };
}

/** This page's visit to a room: the headless client, made reactive. */
export class RoomSession {
  readonly code: string;
  readonly admission: Admission;
  snapshot = $state.raw<Snapshot>();
  status = $state<ConnectionStatus>('connecting');
  problem = $state.raw<Problem>();
  pending = $state.raw<Command[]>([]);
  clock = $state.raw<Countdown | null>(null);
  /** A notice from the tournament that this room is a table of. */
  announcement = $state.raw<Announcement>();
  /** On a shared device: the session of each who plays there. */
  sharers = $state.raw<RoomSession[]>([]);

  /** What it was opened with, if it is one of a shared device's. Otherwise its admission finds the way in. */
  #held: Credentials | undefined;
  readonly #early: EarlySnapshot;
  /** Resolves once the latest connection's early snapshot has been shown, or is known not to come. */
  #earlyShown: Promise<void> | undefined;
  #shownAt = 0;
  #joins = 0;
  #isOpen = false;
  #isLooking = true;
  #client: RoomClient | undefined;
  #listeners: Listener[] = [];

  constructor(code: string, as: 'member' | 'screen') {
    this.code = code;
    this.#early = new EarlySnapshot(code);
    this.admission = new Admission(code, as === 'screen', (credentials) => this.#connect(credentials));
  }

  /** Connects, and stays connected until the returned function is called. */
  open(held?: Credentials): () => void {
    [this.#held, this.#isOpen] = [held, true];
    const ticker = setInterval(() => this.#readClock(), TICK_MS);
    // A page that was asleep may have missed things, and its socket may be dead without knowing it.
    const wake = (): void => void (document.hidden || this.#client?.sync());
    const stop = new AbortController();
    for (const event of ['visibilitychange', 'resume']) document.addEventListener(event, wake, stop);
    addEventListener('online', wake, stop);
    addEventListener(
      'storage',
      () => held ?? this.admission.follow(this.status === 'online' ? (this.snapshot?.member ?? null) : null),
      stop,
    );
    watchLooking((isLooking) => {
      this.#isLooking = isLooking;
      this.#client?.setLooking(isLooking);
    }, stop.signal);
    // A newcomer's snapshot is on its way while the admission makes sure that they are one.
    if (!held && !visitTo(this.code).token) this.#early.expect({ invite: findInvite(location.hash) });
    if (held) this.#connect(held);
    else void this.admission.begin();
    return () => {
      this.#isOpen = false;
      clearInterval(ticker);
      stop.abort();
      this.#disconnect();
    };
  }

  /** Takes a place under this name. Answers with what went wrong, if anything did. */
  join(name: string, role: 'player' | 'spectator'): Promise<Problem | undefined> {
    return holdingPress(this.#standStillFor(this.admission.join(name, role)));
  }

  listen(listener: Listener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** The server's answer, unless the page has connected afresh meanwhile and it is a refusal. */
  async ask(order: Order): Promise<Ack | undefined> {
    const client = this.#client;
    const ack = await server.awaiting(client?.send(order));
    return ack?.ok || client === this.#client ? ack : undefined;
  }

  /** Whether it was accepted. A refusal is shown. */
  async send(order: Order, inWords: (problem: Problem) => string = explain): Promise<boolean> {
    const ack = await this.ask(order);
    if (ack?.ok === false) refuse(inWords(ack.error));
    return ack?.ok === true;
  }

  /** The session that acts for a member, if they are on this device. */
  of(member: string | undefined): RoomSession | undefined {
    return [...this.sharers, this].find(({ snapshot }) => snapshot && snapshot.member === member);
  }

  /** For a button whose work is done by one press: does nothing while the last press is unanswered. */
  sendOnce(order: Order): void {
    if (!this.pending.some(({ type }) => type === order.type)) void this.send(order);
  }

  /** The connection that a newcomer came by would show them arriving, as a stranger who is away. */
  async #standStillFor(joining: Promise<Problem | undefined>): Promise<Problem | undefined> {
    this.#joins += 1;
    const problem = await joining.finally(() => (this.#joins -= 1));
    this.#show(this.#client?.snapshot ?? this.snapshot, NO_NEWS);
    await this.#earlyShown;
    return problem;
  }

  #disconnect(): void {
    const client = this.#client;
    this.#client = undefined;
    client?.close();
  }

  #connect(credentials: Credentials): void {
    this.#disconnect();
    if (!this.#isOpen) return;
    const client = (this.#client = new RoomClient({ url: BASE, code: this.code, ...credentials }));
    this.status = client.status;
    client.setLooking(this.#isLooking);
    if (!this.#held) this.#earlyShown = this.#showEarly(client, credentials);
    let [contributed, glimpsedAt] = [0, 0];
    client.subscribe((told) => {
      if (client !== this.#client) return;
      const { room, winners } = this.snapshot ?? {};
      const isRushed = room?.tournament?.finishing && !winners;
      if (isRushed && client.snapshot?.room === room && client.status === this.status) {
        if (performance.now() < glimpsedAt + GLIMPSE_MS) return;
        glimpsedAt = performance.now();
      }
      const news = isRushed ? NO_NEWS : told;
      const refusal = client.status === 'closed' && !this.#held && client.problem;
      if (refusal && this.admission.tryAgain(refusal)) return;
      const changed =
        client.snapshot?.room !== this.snapshot?.room || client.contributions.size > contributed;
      if (client.snapshot && changed) this.#note(client.snapshot, client);
      if (client !== this.#client) return;
      contributed = client.contributions.size;
      ({ status: this.status, problem: this.problem, pending: this.pending } = client);
      if (this.#joins === 0) this.#show(client.snapshot ?? this.snapshot, news);
    });
  }

  /** What is pressed meanwhile waits in the client until its socket is open. */
  async #showEarly(client: RoomClient, credentials: Credentials): Promise<void> {
    const snapshot = await this.#early.for(credentials);
    if (snapshot && !client.snapshot && client === this.#client) this.#show(snapshot, NO_NEWS);
  }

  #show(snapshot: Snapshot | undefined, news: News): void {
    const before = this.snapshot;
    if (snapshot !== before) this.#shownAt = performance.now();
    this.snapshot = snapshot;
    this.#readClock();
    if (!before || !snapshot) return;
    // What was said while this page was cut off comes inside a whole snapshot, and is news all the same.
    const resynced = news.chat.length === 0 && snapshot.chat !== before.chat;
    const chat = resynced ? missed(before.chat, snapshot.chat) : news.chat;
    for (const listener of this.#listeners) listener({ ...news, chat }, snapshot);
  }

  #note(snapshot: Snapshot, { contributions }: RoomClient): void {
    if (this.#held && this.#held.token !== visitTo(this.code).token) return;
    const { room, member } = snapshot;
    const { game, status, seats } = room;
    const name = room.tournament?.name ?? room.name;
    const players = seats.map((seat) => seat.name);
    const luck = noteLuck(visitTo(this.code), snapshot, contributions);
    remember(this.code, { name, game, status, players, ...(member && { member }), ...luck });
    if (!this.#held) this.admission.see(snapshot);
  }

  /** The time may be given back after a fault, so meanwhile no clock is shown running out. */
  #readClock(): void {
    const isSure = this.status !== 'offline' && !this.snapshot?.room.trouble;
    const clock = (isSure && this.snapshot?.clock) || null;
    if (!clock) return void (this.clock = null);
    // Until its socket opens, the client knows nothing of the clock.
    const passedMs = clock.paused ? 0 : performance.now() - this.#shownAt;
    const remainingMs = this.#client?.remainingMs() ?? Math.max(0, clock.remainingMs - passedMs);
    this.clock = { ...clock, remainingMs };
  }
}

/** What the parts of a room's page are given, once it has a snapshot. */
export interface RoomProps {
  session: RoomSession;
  snapshot: Snapshot;
}
