import { every, type Cancel, type Clock } from '@tableside/protocol';
import type { Logger } from 'pino';
import { messageOf } from '../platform/operator-error.ts';
import type { Bus, DialBus } from './bus.ts';

const SERVERS = 'tableside:servers';
const CALL_EVERY_MS = 500;
/** A server that has not been heard for this long is silent. If that is this one, Redis is hung. */
const SILENT_MS = 2000;
/** The connection may be half open, which nothing would ever report. */
const REDIAL_MS = 5000;

interface KeeperEvents {
  /** There is a new connection, which has no subscriptions yet. */
  connected(): void;
  heard(topic: string, message: string): void;
}

interface Needs {
  /** This server's. */
  id: string;
  dial: DialBus;
  clock: Clock;
  logger: Logger;
}

const complaintOf = (error: unknown): string =>
  messageOf(error).startsWith('NOPERM')
    ? `Redis refuses this user, so play goes on by polling. Allow it @pubsub and the channels &tableside:* (${messageOf(error)})`
    : `Redis cannot be reached, so play goes on by polling: ${messageOf(error)}`;

/** Keeps this server connected to Redis. Every server calls its id there, so each knows whom it hears, and whether it hears itself. */
export class BusKeeper {
  readonly #needs: Needs;
  readonly #events: KeeperEvents;
  readonly #heardAt = new Map<string, number>();
  readonly #stop: Cancel;
  #connection: { bus: Bus; isUp: boolean; aliveAt: number } | undefined;
  #hasComplained = false;

  constructor(needs: Needs, events: KeeperEvents) {
    this.#needs = needs;
    this.#events = events;
    this.#dial();
    this.#stop = every(
      needs.clock,
      () => CALL_EVERY_MS,
      () => this.#check(),
    );
  }

  hears(server: string): boolean {
    return this.#needs.clock.now() - (this.#heardAt.get(server) ?? -Infinity) < SILENT_MS;
  }

  async subscribe(topic: string): Promise<void> {
    await this.#use((bus) => bus.subscribe(topic));
  }

  unsubscribe(topic: string): void {
    void this.#use((bus) => bus.unsubscribe(topic));
  }

  /** Answers with the number of servers that it reached, this one included. */
  async publish(topic: string, message: string): Promise<number> {
    return (await this.#use((bus) => bus.publish(topic, message))) ?? 0;
  }

  close(): void {
    this.#stop();
    this.#hangUp();
  }

  /** A connection on which anything has failed may have missed something, so it is given up. */
  async #use<Answer>(ask: (bus: Bus) => Promise<Answer>): Promise<Answer | undefined> {
    const connection = this.#connection;
    if (!connection?.isUp) return undefined;
    return ask(connection.bus).catch((error) => void this.#lose(connection.bus, error));
  }

  #dial(): void {
    const { dial, clock } = this.#needs;
    const bus: Bus = dial({
      up: () => {
        if (this.#connection?.bus !== bus) return;
        this.#connection.isUp = true;
        void this.subscribe(SERVERS).then(() => this.#call());
        this.#events.connected();
      },
      heard: (topic, message) =>
        topic === SERVERS ? this.#hear(message) : this.#events.heard(topic, message),
      down: (error) => this.#lose(bus, error),
    });
    this.#connection = { bus, isUp: false, aliveAt: clock.now() };
  }

  #call(): void {
    void this.publish(SERVERS, this.#needs.id);
  }

  #hear(server: string): void {
    const now = this.#needs.clock.now();
    this.#heardAt.set(server, now);
    if (server === this.#needs.id && this.#connection) this.#connection.aliveAt = now;
  }

  #check(): void {
    const { id, clock, logger } = this.#needs;
    for (const server of this.#heardAt.keys()) if (!this.hears(server)) this.#heardAt.delete(server);
    if (this.#hasComplained && this.hears(id)) {
      logger.info('Redis can be reached again');
      this.#hasComplained = false;
    }
    const silentMs = this.#connection ? clock.now() - this.#connection.aliveAt : Infinity;
    if (silentMs >= SILENT_MS) this.#complain('Redis does not answer, so play goes on by polling');
    if (silentMs < REDIAL_MS) return this.#call();
    this.#hangUp();
    this.#dial();
  }

  #lose(bus: Bus, error: unknown): void {
    if (this.#connection?.bus !== bus) return;
    this.#complain(complaintOf(error));
    this.#hangUp();
  }

  #hangUp(): void {
    const bus = this.#connection?.bus;
    this.#connection = undefined;
    this.#heardAt.clear();
    bus?.close();
  }

  #complain(complaint: string): void {
    if (!this.#hasComplained) this.#needs.logger.warn(complaint);
    this.#hasComplained = true;
  }
}
