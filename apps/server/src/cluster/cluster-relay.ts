import { every, type Cancel, type Clock } from '@tableside/protocol';
import * as z from 'zod';
import type { Attendance, Channel, Relay, RelayListener } from '../log/relay.ts';
import type { DialBus } from './bus.ts';
import { BusKeeper } from './bus-keeper.ts';
import { Roster, type Membership } from './roster.ts';

const HEARTBEAT_MS = 2000;
const SILENT_BEATS = 3;
const ROLL_CALL_MS = 300;

const hintSchema = z.object({
  from: z.string(),
  length: z.int().optional(),
  here: z
    .object({ members: z.array(z.string()), anonymous: z.int(), away: z.array(z.string()).optional() })
    .optional(),
  /** Asks the others to say who is with them. */
  ask: z.boolean().optional(),
});

type Hint = z.infer<typeof hintSchema>;

interface Subscription {
  listener: RelayListener;
  here: Attendance;
  peers: Map<string, { here: Attendance; silentBeats: number }>;
  heard?: () => void;
}

const topicOf = (code: string): string => `tableside:${code}`;

/** One channel a room, so a server hears only of the rooms that it holds. Nothing is stored in Redis. */
export class ClusterRelay implements Relay {
  readonly #id: string;
  readonly #clock: Clock;
  readonly #bus: BusKeeper;
  readonly #roster: Roster;
  readonly #rooms = new Map<string, Subscription>();
  readonly #stopBeating: Cancel;

  constructor(membership: Membership, dial: DialBus) {
    ({ id: this.#id, clock: this.#clock } = membership);
    this.#roster = new Roster(membership, (server) => this.#bus.hears(server));
    this.#bus = new BusKeeper(
      { ...membership, dial },
      { connected: () => this.#subscribeAgain(), heard: (topic, message) => this.#hear(topic, message) },
    );
    this.#stopBeating = every(
      this.#clock,
      () => HEARTBEAT_MS,
      () => this.#beat(),
    );
  }

  get working(): boolean {
    return this.#roster.hearsAll;
  }

  get knowsPresence(): boolean {
    return this.#roster.isSettled;
  }

  async open(code: string, listener: RelayListener): Promise<Channel> {
    const room: Subscription = { listener, here: { members: [], anonymous: 0 }, peers: new Map() };
    this.#rooms.set(code, room);
    await this.#subscribe(code, room);
    return {
      grew: (length) => void this.#publish(code, { length }),
      attend: (here) => void this.#publish(code, { here: (room.here = here) }),
      close: () => {
        this.#rooms.delete(code);
        this.#bus.unsubscribe(topicOf(code));
      },
    };
  }

  deleted(code: string): void {
    void this.#publish(code, { length: 0 });
  }

  async close(): Promise<void> {
    this.#stopBeating();
    await this.#roster.close();
    this.#bus.close();
  }

  #subscribeAgain(): void {
    this.#roster.doubt();
    for (const [code, room] of this.#rooms) void this.#subscribe(code, room).then(() => this.#report(room));
  }

  /** Resolves when every other server that holds the room has said who is there, or time is up. */
  #subscribe(code: string, room: Subscription): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.#clock.after(ROLL_CALL_MS, resolve);
      const rollCall = async (): Promise<void> => {
        await this.#bus.subscribe(topicOf(code));
        const others = (await this.#publish(code, { here: room.here, ask: true })) - 1;
        while (room.peers.size < others) await new Promise<void>((heard) => (room.heard = heard));
      };
      void rollCall().then(cancel).then(resolve);
    });
  }

  /** Answers with the number of servers that it reached, this one included. */
  #publish(code: string, hint: Omit<Hint, 'from'>): Promise<number> {
    return this.#bus.publish(topicOf(code), JSON.stringify({ from: this.#id, ...hint }));
  }

  #hear(topic: string, message: string): void {
    const code = topic.slice(topicOf('').length);
    const room = this.#rooms.get(code);
    let hint: Hint;
    try {
      hint = hintSchema.parse(JSON.parse(message));
    } catch {
      return;
    }
    if (!room || hint.from === this.#id) return;
    if (hint.length !== undefined) room.listener.grew(hint.length);
    if (!hint.here) return;
    const stranger = !room.peers.has(hint.from);
    room.peers.set(hint.from, { here: hint.here, silentBeats: 0 });
    if (hint.ask || stranger) void this.#publish(code, { here: room.here });
    this.#report(room);
    room.heard?.();
  }

  #report({ listener, peers }: Subscription): void {
    const all = [...peers.values()].map(({ here }) => here);
    const isLooking = (id: string): boolean =>
      all.some(({ members, away }) => members.includes(id) && !away?.includes(id));
    listener.attended({
      members: all.flatMap(({ members }) => members),
      away: all.flatMap(({ away = [] }) => away.filter((id) => !isLooking(id))),
      anonymous: all.reduce((count, { anonymous }) => count + anonymous, 0),
    });
  }

  /** Only a room that is split across servers costs a heartbeat. A server that falls silent has taken its people with it, unless it is only cut off. */
  #beat(): void {
    if (!this.#bus.hears(this.#id)) return;
    for (const [code, room] of this.#rooms) {
      if (room.peers.size > 0) void this.#publish(code, { here: room.here });
      for (const [id, peer] of room.peers) {
        peer.silentBeats += 1;
        if (peer.silentBeats <= SILENT_BEATS || this.#roster.isCutOff(id)) continue;
        room.peers.delete(id);
        this.#report(room);
      }
    }
  }
}
