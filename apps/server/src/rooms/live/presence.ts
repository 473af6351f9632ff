import type { Cancel, Clock } from '@tableside/protocol';
import { isOccupied, NOBODY, withConnected, type Presence } from '../model/presence.ts';
import type { RoomData } from '../model/state.ts';
import type { Connection } from './connection.ts';
import type { Attendance } from './relay.ts';

/** Each spectator who comes or goes is news to all the others, so in a crowd that news is sent at most this often. */
const HEADCOUNT_MS = 100;
/** In a large one, less often still, so that telling everyone takes a small share of the server's time. */
const MS_PER_CONNECTION = 1;
const CROWD = 10;

const EMPTY: Attendance = { members: [], anonymous: 0 };

function attendanceOf(connections: Connection[]): Attendance {
  const members = connections.flatMap(({ identity }) => identity?.member ?? []);
  return { members: [...new Set(members)], anonymous: connections.length - members.length };
}

/** Keeps a room's presence, from the connections on this server and what the relay says of the others. */
export class PresenceTracker {
  current: Presence = NOBODY;
  /** Who is connected to this server. */
  here = EMPTY;
  #elsewhere = EMPTY;
  #cancelHeadcount: Cancel | undefined;
  readonly #clock: Clock;
  readonly #announce: () => void;

  /** `announce` is called when a change on this server should be made known. */
  constructor(clock: Clock, announce: () => void) {
    this.#clock = clock;
    this.#announce = announce;
  }

  setElsewhere(elsewhere: Attendance): void {
    this.#elsewhere = elsewhere;
    this.#recount();
  }

  setHere(connections: Connection[], { host, owner, seats }: RoomData): void {
    const before = this.current;
    this.here = attendanceOf(connections);
    this.#recount();
    const cameOrWent = (id: string): boolean => before.members.has(id) !== this.current.members.has(id);
    const urgent =
      [host, owner, ...seats].some(cameOrWent) || isOccupied(before) !== isOccupied(this.current);
    if (urgent || connections.length <= CROWD) this.#announceNow();
    else this.announceSoon();
  }

  announceSoon(): void {
    const gapMs = Math.max(
      HEADCOUNT_MS,
      (this.here.members.length + this.here.anonymous) * MS_PER_CONNECTION,
    );
    this.#cancelHeadcount ??= this.#clock.after(gapMs, () => this.#announceNow());
  }

  stop(): void {
    this.#cancelHeadcount?.();
    this.#cancelHeadcount = undefined;
  }

  #announceNow(): void {
    this.stop();
    this.#announce();
  }

  #recount(): void {
    const members = new Set([...this.here.members, ...this.#elsewhere.members]);
    const anonymous = this.here.anonymous + this.#elsewhere.anonymous;
    this.current = withConnected(this.current, { members, anonymous }, this.#clock.now());
  }
}
