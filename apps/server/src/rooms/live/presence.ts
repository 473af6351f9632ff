import type { Cancel, Clock, Problem } from '@tableside/protocol';
import type { Attendance } from '../../log/relay.ts';
import { NOBODY, withConnected, type Presence } from '../model/presence.ts';
import type { RoomData } from '../model/state.ts';
import type { Connection } from './connection.ts';

/** Each spectator who comes or goes is news to all the others, so in a crowd that news is sent at most this often. */
const HEADCOUNT_MS = 100;
/** In a large one, less often still, so that telling everyone takes a small share of the server's time. */
const MS_PER_CONNECTION = 1;
const CROWD = 10;
/** Clients try again far sooner, so after this long the trouble is over or holds nobody up. */
const TROUBLE_MS = 10_000;

/** Keeps a room's presence, from the connections on this server and what the relay says of the others. */
export class PresenceTracker {
  readonly #connections = new Set<Connection>();
  /** How many of them each member has. */
  readonly #members = new Map<string, number>();
  /** The members' connections whose pages say that nobody is looking at them. */
  readonly #unwatched = new Map<string, Set<Connection>>();
  #anonymous = 0;
  #elsewhere: Attendance = { members: [], anonymous: 0 };
  #counted: Presence = NOBODY;
  #isOutdated = false;
  #cancelHeadcount: Cancel | undefined;
  #cancelTrouble: Cancel | undefined;
  readonly #clock: Clock;
  readonly #announce: () => void;

  /** `announce` is called when a change on this server should be made known. */
  constructor(clock: Clock, announce: () => void) {
    this.#clock = clock;
    this.#announce = announce;
  }

  /** It is counted when it is asked for, so a crowd that leaves together is counted once. */
  get current(): Presence {
    if (!this.#isOutdated) return this.#counted;
    const members = new Set([...this.#members.keys(), ...this.#elsewhere.members]);
    const anonymous = this.#anonymous + this.#elsewhere.anonymous;
    this.#isOutdated = false;
    return (this.#counted = withConnected(this.#counted, { members, anonymous }, this.#clock.now()));
  }

  /** Who is connected to this server. */
  get here(): Attendance {
    const away = [...this.#unwatched.keys()].filter((member) => !this.#isLookingHere(member));
    return {
      members: [...this.#members.keys()],
      anonymous: this.#anonymous,
      ...(away.length > 0 && { away }),
    };
  }

  get hasMemberHere(): boolean {
    return this.#members.size > 0;
  }

  isLooking(member: string): boolean {
    const { members, away } = this.#elsewhere;
    return this.#isLookingHere(member) || (members.includes(member) && !away?.includes(member));
  }

  setLooking(connection: Connection, isLooking: boolean): void {
    const member = connection.identity?.member;
    if (member === undefined) return;
    const unwatched = this.#unwatched.get(member) ?? new Set();
    if (isLooking) unwatched.delete(connection);
    else if (this.#connections.has(connection)) unwatched.add(connection);
    if (unwatched.size > 0) this.#unwatched.set(member, unwatched);
    else this.#unwatched.delete(member);
  }

  setElsewhere(elsewhere: Attendance): void {
    this.#elsewhere = elsewhere;
    this.#isOutdated = true;
  }

  /** Nobody could act until now, so every absence and every wait counts from here. */
  restart(): void {
    this.#counted = { ...this.current, occupiedSince: this.#clock.now() };
  }

  /** Says why the store has refused a write, or that it has taken one. */
  setTrouble(trouble: Problem | undefined): void {
    this.#cancelTrouble?.();
    this.#cancelTrouble = trouble && this.#clock.after(TROUBLE_MS, () => this.setTrouble(undefined));
    if (trouble) this.restart();
    if (trouble?.reason === this.#counted.trouble?.reason) return;
    this.#counted = { ...this.current, trouble };
    this.#announceNow();
  }

  came(connection: Connection, room: RoomData): void {
    this.#connections.add(connection);
    this.#count(connection, 1, room);
  }

  went(connection: Connection, room: RoomData): void {
    this.setLooking(connection, true);
    if (this.#connections.delete(connection)) this.#count(connection, -1, room);
  }

  announceSoon(): void {
    const gapMs = Math.max(HEADCOUNT_MS, this.#connections.size * MS_PER_CONNECTION);
    this.#cancelHeadcount ??= this.#clock.after(gapMs, () => this.#announceNow());
  }

  stop(): void {
    this.#cancelHeadcount?.();
    this.#cancelTrouble?.();
  }

  #isLookingHere(member: string): boolean {
    return (this.#members.get(member) ?? 0) > (this.#unwatched.get(member)?.size ?? 0);
  }

  #count({ identity }: Connection, change: number, { host, owner, seats }: RoomData): void {
    const hadMember = this.hasMemberHere;
    const member = identity?.member;
    if (member === undefined) this.#anonymous += change;
    else {
      const tabs = (this.#members.get(member) ?? 0) + change;
      if (tabs > 0) this.#members.set(member, tabs);
      else this.#members.delete(member);
    }
    this.#isOutdated = true;
    const urgent = [host, owner, ...seats].some((id) => id === member) || hadMember !== this.hasMemberHere;
    if (urgent || this.#connections.size <= CROWD) this.#announceNow();
    else this.announceSoon();
  }

  #announceNow(): void {
    this.#cancelHeadcount?.();
    this.#cancelHeadcount = undefined;
    this.#announce();
  }
}
