import { randomUUID } from 'node:crypto';
import { every, type Cancel, type Clock } from '@tableside/protocol';
import type { Logger } from 'pino';
import { createClient } from 'redis';
import type { Attendance, Channel, Relay, RelayListener } from '../log/relay.ts';
import { messageOf } from '../platform/operator-error.ts';
import * as z from 'zod';

const HEARTBEAT_MS = 2000;
const SILENT_BEATS = 3;
const ROLL_CALL_MS = 300;
const PING_MS = 500;
/** A Redis that keeps its connection open, but has not answered for this long, is hung. */
const HUNG_MS = 2000;
/** After an outage, the other servers get this long to come back and say who is with them. */
const SETTLE_MS = 3000;

const hintSchema = z.object({
  from: z.string(),
  length: z.int().optional(),
  here: z.object({ members: z.array(z.string()), anonymous: z.int() }).optional(),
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
const ignore = (): void => undefined;

/** One Redis channel a room, so a server hears only of the rooms that it holds. Nothing is stored in Redis. */
export class RedisRelay implements Relay {
  readonly #id = randomUUID();
  readonly #clock: Clock;
  readonly #client;
  readonly #rooms = new Map<string, Subscription>();
  readonly #chores: Cancel[];
  #answeredAt = -Infinity;
  #workingSince = Infinity;

  constructor(url: string, clock: Clock, logger: Logger) {
    this.#clock = clock;
    // With RESP3 one connection can both subscribe and publish.
    this.#client = createClient({
      url,
      RESP: 3,
      disableOfflineQueue: true,
      commandsQueueMaxLength: 100_000,
      socket: { reconnectStrategy: 250 },
    });
    let down = false;
    this.#client.on('error', (error) => {
      if (!down) logger.warn(`Redis cannot be reached, so play goes on by polling: ${messageOf(error)}`);
      down = true;
    });
    this.#client.on('ready', () => {
      if (down) logger.info('Redis can be reached again');
      down = false;
      this.#answeredAt = this.#workingSince = clock.now();
      for (const [code, room] of this.#rooms) void this.#subscribe(code, room).then(() => this.#report(room));
    });
    this.#client.connect().catch(ignore);
    this.#chores = [
      every(
        clock,
        () => HEARTBEAT_MS,
        () => this.#beat(),
      ),
      every(
        clock,
        () => PING_MS,
        () => this.#ping(logger),
      ),
    ];
  }

  get working(): boolean {
    return this.#client.isReady && this.#clock.now() - this.#answeredAt < HUNG_MS;
  }

  get knowsPresence(): boolean {
    return this.working && this.#clock.now() - this.#workingSince >= SETTLE_MS;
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
        this.#client.unsubscribe(topicOf(code)).catch(ignore);
      },
    };
  }

  deleted(code: string): void {
    void this.#publish(code, { length: 0 });
  }

  close(): void {
    for (const stop of this.#chores) stop();
    this.#client.destroy();
  }

  async #ping(logger: Logger): Promise<void> {
    const calm = this.#clock.after(HUNG_MS, () =>
      logger.warn('Redis does not answer, so play goes on by polling'),
    );
    const answered = await this.#client.ping().then(
      () => true,
      () => false,
    );
    calm();
    if (!answered) return;
    if (!this.working) this.#workingSince = this.#clock.now();
    this.#answeredAt = this.#clock.now();
  }

  /** Resolves when every other server that holds the room has said who is there, or time is up. */
  #subscribe(code: string, room: Subscription): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.#clock.after(ROLL_CALL_MS, resolve);
      const rollCall = async (): Promise<void> => {
        if (!this.#client.isReady) return;
        await this.#client.subscribe(topicOf(code), this.#hear);
        const others = (await this.#publish(code, { here: room.here, ask: true })) - 1;
        while (room.peers.size < others) await new Promise<void>((heard) => (room.heard = heard));
      };
      void rollCall().catch(ignore).then(cancel).then(resolve);
    });
  }

  /** Answers with the number of servers that it reached, this one included. */
  #publish(code: string, hint: Omit<Hint, 'from'>): Promise<number> {
    return this.#client.publish(topicOf(code), JSON.stringify({ from: this.#id, ...hint })).catch(() => 0);
  }

  readonly #hear = (message: string, topic: string): void => {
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
  };

  #report({ listener, peers }: Subscription): void {
    const all = [...peers.values()].map(({ here }) => here);
    listener.attended({
      members: all.flatMap(({ members }) => members),
      anonymous: all.reduce((count, { anonymous }) => count + anonymous, 0),
    });
  }

  /** Only a room that is split across servers costs a heartbeat. A server that falls silent has taken its people with it. */
  #beat(): void {
    if (!this.working) return;
    for (const [code, room] of this.#rooms) {
      if (room.peers.size > 0) void this.#publish(code, { here: room.here });
      for (const [id, peer] of room.peers) {
        if (++peer.silentBeats <= SILENT_BEATS) continue;
        room.peers.delete(id);
        this.#report(room);
      }
    }
  }
}
