import { every, ok, readCode, type Cancel, type CreateRoom, type Result } from '@tableside/protocol';
import { messageOf } from '../operator-error.ts';
import { failure } from '../problems.ts';
import { digest, newCode } from '../secrets.ts';
import { LiveRoom } from './live/live-room.ts';
import type { Services } from './live/services.ts';
import { RoomLog } from './log/room-log.ts';
import { chooseGame } from './model/catalogue.ts';
import { DamagedLog } from './model/damaged-log.ts';
import { inviteFrom, memberIdFrom } from './model/decision.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const LEAVES_MEMORY_MS = 5 * MINUTE;
const KEPT_MS = { unplayed: DAY, played: 90 * DAY };
/** The poll covers a lost hint, and while the relay is down it is all that there is. */
const POLL_MS = { slow: 2000, quick: 200 };

/** The rooms that this server holds: it creates them, loads them on demand, and lets go of idle ones. */
export class RoomRegistry {
  readonly #services: Services;
  readonly #held = new Map<string, LiveRoom>();
  readonly #loading = new Map<string, Promise<Result<LiveRoom>>>();
  readonly #chores: Cancel[];

  constructor(services: Services) {
    this.#services = services;
    const { clock, relay } = services;
    this.#chores = [
      every(
        clock,
        () => (relay.working ? POLL_MS.slow : POLL_MS.quick),
        () => this.#poll(),
      ),
      every(
        clock,
        () => MINUTE,
        () => this.#evict(),
      ),
      every(
        clock,
        () => 60 * MINUTE,
        () => this.#sweep(),
      ),
    ];
  }

  get size(): number {
    return this.#held.size;
  }

  async create(request: CreateRoom): Promise<Result<{ code: string; token: string; invite?: string }>> {
    const { game, name, options, roomName, unhurried } = request;
    const { catalogue, secrets, groupCommit, clock } = this.#services;
    const choice = chooseGame(catalogue, game, options);
    if (!choice.ok) return choice;
    const token = secrets.hex(32);
    const host = { id: memberIdFrom(secrets.hex(6)), name, tokenHash: digest(token) };
    const invite = request.private ? inviteFrom(secrets.hex(32)) : undefined;
    const event = {
      type: 'created',
      ...choice.value,
      host,
      salt: secrets.hex(32),
      secret: secrets.hex(32),
      ...((roomName || invite || unhurried) && { settings: { name: roomName, invite, unhurried } }),
    } as const;
    for (;;) {
      const code = newCode(secrets);
      const { append } = new RoomLog(code, catalogue).prepare({ at: clock.now(), event });
      const outcome = await groupCommit.append(append);
      if (outcome === 'written') return ok({ code, token, invite });
      if (outcome === 'unknown') return failure('storage-unavailable');
      // Another room has that code.
    }
  }

  /** Takes a code as someone typed it. */
  async find(typed: unknown): Promise<Result<LiveRoom>> {
    const code = typeof typed === 'string' ? readCode(typed) : undefined;
    if (!code) return failure('no-such-room');
    const room = this.#held.get(code);
    if (room) {
      room.usedAt = this.#services.clock.now();
      return ok(room);
    }
    const loading = this.#loading.get(code) ?? this.#load(code).finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  /** Resolves once all that has been asked of any room so far is answered. */
  async settle(): Promise<void> {
    await Promise.all(this.#loading.values());
    await Promise.all([...this.#held.values()].map((room) => room.settled()));
  }

  async close(): Promise<void> {
    for (const stop of this.#chores) stop();
    await this.settle();
    for (const room of this.#held.values()) room.close();
    this.#held.clear();
  }

  async #load(code: string): Promise<Result<LiveRoom>> {
    const { store, catalogue, logger, clock } = this.#services;
    try {
      // Another server's sweep cannot know that this one holds the room.
      if (store.shared) await store.touch([code], clock.now());
      const log = await RoomLog.load(code, store, catalogue);
      if (!log) return failure('no-such-room');
      const room = await LiveRoom.open(log, this.#services);
      this.#held.set(code, room);
      return ok(room);
    } catch (err) {
      logger.error({ room: code, err }, 'A room could not be loaded');
      return err instanceof DamagedLog ? err.failure : failure('storage-unavailable');
    }
  }

  async #poll(): Promise<void> {
    const { store } = this.#services;
    for (const room of this.#held.values()) room.recover();
    if (!store.shared || this.#held.size === 0) return;
    const lengths = await store.lengths([...this.#held.keys()]).catch(() => []);
    for (const [code, length] of lengths) this.#held.get(code)?.grew(length);
  }

  #evict(): void {
    const now = this.#services.clock.now();
    for (const [code, room] of this.#held) {
      if (room.inUse || now - room.usedAt < LEAVES_MEMORY_MS) continue;
      this.#held.delete(code);
      room.close();
    }
  }

  async #sweep(): Promise<void> {
    const { store, clock, logger } = this.#services;
    const now = clock.now();
    const idleSince = { unplayed: now - KEPT_MS.unplayed, played: now - KEPT_MS.played };
    try {
      await store.touch([...this.#held.keys()], now);
      const deleted = await store.sweep(idleSince);
      if (deleted > 0) logger.info(`Deleted ${deleted} idle rooms`);
    } catch (error) {
      logger.warn(`Idle rooms could not be deleted: ${messageOf(error)}`);
    }
  }
}
