import {
  commandSchema,
  fail,
  LIMITS,
  type Ack,
  type Cancel,
  type Failure,
  type Room,
  type Snapshot,
  type Update,
} from '@tableside/protocol';
import { parse } from '@tableside/rules';
import { CROWDED } from './admission.ts';
import { decide } from './decide.ts';
import { forbidden, type Decision, type Situation } from './decision.ts';
import type { Folded } from './fold.ts';
import { Gallery, type Watcher } from './gallery.ts';
import type { Ledger } from './ledger.ts';
import { Presence } from './presence.ts';
import { roomOf } from './projection.ts';
import type { Channel } from './relay.ts';
import type { Services } from './services.ts';
import { findMember, type Member, type RoomState } from './state.ts';
import { Steward } from './steward.ts';
import { Writer } from './writer.ts';

/** Spectators come and go in crowds, and each is news to all the others, so a crowd's count is sent at most this often. */
const HEADCOUNT_MS = 100;
const CROWD = 10;

const GONE = fail('unauthorized', 'You are no longer in this room.');

/** A room that this server holds in memory. */
export class LiveRoom {
  readonly presence = new Presence();
  usedAt: number;
  readonly #ledger: Ledger;
  readonly #services: Services;
  readonly #gallery: Gallery;
  readonly #writer: Writer;
  readonly #steward: Steward;
  #channel: Channel | undefined;
  #headcount: Cancel | undefined;

  private constructor(ledger: Ledger, services: Services) {
    this.#ledger = ledger;
    this.#services = services;
    this.#gallery = new Gallery(ledger, this.presence, services.clock);
    this.#writer = new Writer(ledger, services, (folded) => this.#publish(folded));
    this.#steward = new Steward(this, services);
    this.usedAt = services.clock.now();
  }

  static async open(ledger: Ledger, services: Services): Promise<LiveRoom> {
    const room = new LiveRoom(ledger, services);
    room.#channel = await services.relay.open(ledger.code, {
      grew: (length) => room.grew(length),
      attended(elsewhere) {
        room.presence.update(services.clock.now(), { elsewhere });
        room.#publish();
      },
    });
    return room;
  }

  get state(): RoomState {
    return this.#ledger.state;
  }

  get watched(): boolean {
    return this.#gallery.size > 0;
  }

  get busy(): boolean {
    return this.#writer.busy;
  }

  /** After a failed write, until the log has been read again. */
  get unsure(): boolean {
    return this.#writer.behind;
  }

  /** When a write last failed. */
  get failedAt(): number {
    return this.#writer.failedAt;
  }

  describe(): Room {
    return roomOf(this.state, this.presence);
  }

  /** Decides something in its turn, and answers once the outcome is durable. */
  submit(decideNow: (situation: Situation) => Decision): Promise<Ack> {
    return new Promise((resolve) => {
      this.#writer.add({
        decide: () => decideNow(this.#situation()),
        done: (ack, folded) => {
          if (folded) this.#appended(folded);
          resolve(ack);
        },
      });
    });
  }

  /** Reads whatever other servers have appended. */
  refresh(): Promise<Ack> {
    return this.submit(() => undefined);
  }

  grew(length: number): void {
    if (length > this.#ledger.length) void this.refresh();
  }

  /** The reply carries the sender's own update, which nothing else sends them. */
  command(watcher: Watcher, raw: unknown, reply: (ack: Ack, update?: Update) => void): void {
    const parsed = parse(commandSchema, raw);
    const { identity } = watcher;
    const { id } = Object(raw) as { id?: unknown };
    const by: [string, string] | undefined =
      identity && typeof id === 'string' ? [identity.member, id] : undefined;
    this.#writer.add({
      by,
      decide: () => {
        if (by && this.#ledger.hasAccepted(...by)) return undefined;
        if (!parsed.ok) return parsed;
        const actor = this.#memberAt(watcher);
        return identity && !actor ? GONE : decide(this.#situation(), actor, parsed.value);
      },
      done: (ack, folded) => reply(ack, folded && this.#appended(folded, watcher)),
    });
  }

  /** If the store cannot be read, the answer is the room as this server last knew it. */
  sync(watcher: Watcher, reply: (snapshot: Snapshot) => void): void {
    this.#writer.add({
      decide: () => undefined,
      done: () => {
        this.#publish();
        if (this.#gallery.has(watcher)) reply(this.#gallery.snapshot(watcher));
      },
    });
  }

  /** Why there is no room for another connection. */
  crowding(identity: Watcher['identity']): Failure | undefined {
    const { seats } = this.state.table;
    if (identity) {
      const open = this.#gallery.watchers.filter(
        (other) => other.identity?.member === identity.member,
      ).length;
      if (open >= LIMITS.connectionsPerMember)
        return forbidden(`You have this room open ${open} times. Close a tab first.`);
      if (seats.includes(identity.member) || this.presence.has(identity.member)) return undefined;
    }
    return this.presence.spectators(seats) >= LIMITS.spectators ? CROWDED : undefined;
  }

  /** Sends the watcher a snapshot, and from then on every change. */
  enter(watcher: Watcher, isOpen: () => boolean): void {
    const member = watcher.identity?.member;
    const wakes = (): boolean =>
      member !== undefined &&
      !this.presence.occupied &&
      this.state.timer !== null &&
      !this.state.table.paused;
    this.#writer.add({
      // A timer that nobody was there to watch starts afresh, so an outage costs nobody a treasure.
      decide: () => (wakes() ? { type: 'woke' } : undefined),
      done: (ack, folded) => {
        if (folded) this.#appended(folded);
        if (!isOpen()) return;
        const actor = this.#memberAt(watcher);
        const refusal =
          member && !actor
            ? GONE
            : (this.crowding(watcher.identity) ?? (wakes() && !folded && !ack.ok ? ack : undefined));
        if (refusal) return watcher.dismiss(refusal.error);
        this.#attend(watcher);
        this.#guard(() => this.#gallery.add(watcher), [watcher]);
        if (actor?.covered)
          void this.submit(() =>
            this.#memberAt(watcher)?.covered ? { type: 'returned', member: actor.id } : undefined,
          );
      },
    });
  }

  leave(watcher: Watcher): void {
    this.#gallery.remove(watcher);
    this.usedAt = this.#services.clock.now();
    this.#attend();
  }

  close(): void {
    this.#steward.stop();
    this.#headcount?.();
    this.#channel?.close();
  }

  #situation(): Situation {
    return {
      state: this.state,
      presence: this.presence,
      now: this.#services.clock.now(),
      services: this.#services,
    };
  }

  #memberAt({ identity }: Watcher): Member | undefined {
    const member = findMember(this.state.table, identity?.member ?? null);
    return member?.tokenHash === identity?.tokenHash ? member : undefined;
  }

  #attend(...arriving: Watcher[]): void {
    const { clock } = this.#services;
    const here = this.#gallery.attendance(...arriving);
    const { seats, host } = this.state.table;
    const principals = (): string =>
      [host, ...seats].map((id) => this.presence.has(id)).join() + String(this.presence.occupied);
    const before = principals();
    this.presence.update(clock.now(), { here });
    const tell = (): void => {
      this.#headcount?.();
      this.#headcount = undefined;
      this.#channel?.attend(this.presence.here);
      this.#publish();
    };
    if (principals() !== before || this.#gallery.size < CROWD) tell();
    else this.#headcount ??= clock.after(HEADCOUNT_MS, tell);
  }

  #appended(folded: Folded, sender?: Watcher): Update | undefined {
    this.#channel?.grew(this.#ledger.length);
    return this.#publish(folded, sender);
  }

  #publish(folded?: Folded, sender?: Watcher): Update | undefined {
    return this.#guard(() => {
      const held = this.#gallery.publish(folded, sender);
      this.#steward.review();
      return held;
    });
  }

  /** If a game cannot show itself, its watchers are told so, and no other room notices. */
  #guard<T>(show: () => T, arriving: Watcher[] = []): T | undefined {
    try {
      return show();
    } catch (err) {
      this.#services.log.error({ room: this.#ledger.code, err }, 'A room could not be shown');
      for (const watcher of [...this.#gallery.watchers, ...arriving]) {
        this.#gallery.remove(watcher);
        watcher.dismiss({
          code: 'internal',
          message: 'The server cannot show this match because of a fault in the game.',
        });
      }
      return undefined;
    }
  }
}
