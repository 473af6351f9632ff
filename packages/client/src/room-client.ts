import {
  fail,
  isPassing,
  LIMITS,
  updated,
  type Ack,
  type ChatLine,
  type Clock,
  type Command,
  type LogLine,
  type Order,
  type Problem,
  type Snapshot,
  type Update,
} from '@tableside/protocol';
import { socketDial, type Address, type Dial, type Link } from './link.ts';
import { failure } from './problems.ts';
import { Reconnector, steadyClock, type LinkState } from './reconnector.ts';
import { randomHex } from './secret.ts';

const RESEND_MS = 500;

export type ConnectionStatus = 'connecting' | 'online' | 'offline' | 'closed';

/** What one change brought. Both lists are empty when a whole snapshot arrived or only the status changed. */
export interface News {
  log: LogLine[];
  chat: ChatLine[];
}

const NO_NEWS: News = { log: [], chat: [] };

/** A live copy of one viewer's snapshot. It reconnects, resends and resyncs by itself. */
export class RoomClient<View = unknown, Move = unknown> {
  snapshot: Snapshot<View> | undefined;
  status: ConnectionStatus = 'connecting';
  /** Why the client is offline or closed, or why a command is being sent again. */
  problem: Problem | undefined;
  /** The random bytes that the server took from this client, by the commitment of the match that they are for. */
  readonly contributions = new Map<string, string>();

  readonly #clock: Clock;
  readonly #reconnector: Reconnector<Link>;
  readonly #listeners = new Set<(news: News) => void>();
  /** Only the first is on the wire, so commands take effect in order even when one has to be sent again. */
  readonly #outbox: { command: Command; settle(ack: Ack): void }[] = [];
  readonly #syncs: (() => void)[] = [];
  readonly #idPrefix = randomHex(8);
  #sent = 0;
  #isLooking = true;
  #clockReadAt = 0;
  #contributedTo: string | undefined;

  constructor(to: Address | Dial, clock: Clock = steadyClock) {
    this.#clock = clock;
    const dial = typeof to === 'function' ? to : socketDial(to);
    const open = ({ up, isUp, down }: LinkState): Link =>
      dial({
        snapshot: (snapshot) => up() && this.#adopt(snapshot),
        update: (update) => isUp() && this.#update(update),
        down,
      });
    this.#reconnector = new Reconnector(open, clock, {
      lost: (problem) => this.#become('offline', problem),
      refused: (problem) => this.#end(problem),
    });
  }

  /** The commands that have not been answered yet, oldest first. */
  get pending(): Command[] {
    return this.#outbox.map(({ command }) => command);
  }

  /** Time left on the room's clock. It never compares this machine's time with the server's. */
  remainingMs(): number | undefined {
    const clock = this.snapshot?.clock;
    if (!clock) return undefined;
    return Math.max(0, clock.remainingMs - (clock.paused ? 0 : this.#clock.now() - this.#clockReadAt));
  }

  /** Calls the listener after every change, until the returned function is called. */
  subscribe(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The first snapshot that passes the test. Rejects once the client is closed, since its snapshot is then out of date. */
  until(test: (snapshot: Snapshot<View>) => unknown = () => true): Promise<Snapshot<View>> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (this.status === 'closed') reject(new Error(this.problem?.message));
        else if (this.snapshot && test(this.snapshot)) resolve(this.snapshot);
        else return;
        stop();
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  /** Resolves with the server's final answer, however many tries that takes. */
  send(order: Order): Promise<Ack> {
    if (this.status === 'closed' && this.problem) return Promise.resolve(fail(this.problem));
    const command: Command = { ...order, id: this.#idPrefix + (this.#sent++).toString(36) };
    // The server would close the socket on it, again and again. The margin is for the frame around it.
    if (new TextEncoder().encode(JSON.stringify(command)).length > LIMITS.bodyBytes - 64) {
      return Promise.resolve(failure('command-too-large'));
    }
    return new Promise((settle) => {
      if (this.#outbox.push({ command, settle }) === 1) this.#sendNext();
      this.#tell(NO_NEWS);
    });
  }

  /** Answers the question that the current snapshot shows. If the room has moved on, the move is `stale`. */
  move(move: Move): Promise<Ack> {
    return this.send({ type: 'move', phase: this.snapshot?.phase ?? 0, move });
  }

  /** Resolves once the snapshot reflects every command acknowledged so far, or the client has closed. */
  sync(): Promise<void> {
    if (this.status === 'closed') return Promise.resolve();
    return new Promise((resolve) => {
      if (this.#syncs.push(resolve) === 1) this.#askForSnapshot();
    });
  }

  /** Someone who is not looking is sent the alerts that they would be if they were not connected. */
  setLooking(isLooking: boolean): void {
    this.#isLooking = isLooking;
    this.#reconnector.link?.setLooking?.(isLooking);
  }

  close(): void {
    this.#reconnector.close();
    this.#end(failure('client-closed').error);
  }

  #askForSnapshot(): void {
    const asked = this.#syncs.length;
    this.#reconnector.ask<Snapshot>(
      (link, reply) => link.sync(reply),
      (snapshot) => {
        for (const resolve of this.#syncs.splice(0, asked)) resolve();
        if (this.#syncs.length > 0) this.#askForSnapshot();
        this.#adopt(snapshot);
      },
    );
  }

  #sendNext(): void {
    const [next] = this.#outbox;
    if (!next) return;
    this.#reconnector.ask<Ack>(
      (link, reply) => link.command(next.command, reply),
      (ack) => {
        if (!ack.ok && isPassing(ack.error)) {
          this.#reconnector.after(RESEND_MS, () => this.#sendNext());
          return this.#become('online', ack.error);
        }
        this.#outbox.shift();
        this.#sendNext();
        if (!ack.ok && ack.error.code === 'stale') void this.sync();
        next.settle(ack);
        this.#become('online');
      },
    );
  }

  #adopt(snapshot: Snapshot): void {
    const hasEarlyCommands = !this.snapshot && this.#outbox.length > 0;
    this.snapshot = snapshot as Snapshot<View>;
    this.#clockReadAt = this.#clock.now();
    if (hasEarlyCommands) this.#contributeFirst(snapshot);
    if (this.status !== 'online') {
      if (!this.#isLooking) this.setLooking(false);
      this.#sendNext();
      if (this.#syncs.length > 0) this.#askForSnapshot();
    }
    this.#become('online');
    void this.#contribute(snapshot);
  }

  #update(update: Update): void {
    const [revision, , , log, rare] = update;
    if (!this.snapshot || revision <= this.snapshot.revision) return;
    if (revision > this.snapshot.revision + 1) return void this.sync();
    if (rare?.afresh) return this.#adopt(updated(this.snapshot, update));
    this.snapshot = updated(this.snapshot, update) as Snapshot<View>;
    if (rare?.clock) this.#clockReadAt = this.#clock.now();
    this.#tell({ log, chat: rare?.chat ?? [] });
    if (rare?.room) void this.#contribute(this.snapshot);
  }

  /** A seated player adds random bytes to each match's seed, once the server has committed to its own. */
  async #contribute({ room, member, seat }: Snapshot): Promise<void> {
    const { commitment, contributors } = room.luck;
    // Someone who sits down again adds new bytes if their first ones are not listed.
    if (seat === null) this.#contributedTo = undefined;
    if (seat === null || member === null) return;
    if (this.#contributedTo === commitment || contributors.includes(member)) return;
    this.#contributedTo = commitment;
    const bytes = randomHex(16);
    if ((await this.send({ type: 'entropy', commitment, bytes })).ok) {
      this.contributions.set(commitment, bytes);
      this.#tell(NO_NEWS);
    }
  }

  /** A command that was given before the first snapshot may be the one that starts the match. None is on the wire yet. */
  #contributeFirst(snapshot: Snapshot): void {
    const early = this.#outbox.length;
    void this.#contribute(snapshot);
    this.#outbox.unshift(...this.#outbox.splice(early));
  }

  #end(problem: Problem): void {
    if (this.status === 'closed') return;
    for (const { settle } of this.#outbox.splice(0)) settle(fail(problem));
    for (const resolve of this.#syncs.splice(0)) resolve();
    this.#become('closed', problem);
  }

  #become(status: ConnectionStatus, problem?: Problem): void {
    this.status = status;
    this.problem = problem;
    this.#tell(NO_NEWS);
  }

  #tell(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
