import {
  every,
  ok,
  readCode,
  type Ack,
  type Cancel,
  type CreateRoom,
  type Result,
} from '@tableside/protocol';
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
    const { catalogue, secrets, groupCommit, clock, logger } = this.#services;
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
      if (outcome === 'written') {
        logger.info({ room: code, game }, 'Room created');
        return ok({ code, token, invite });
      }
      if (outcome === 'unknown') return failure('storage-unavailable');
      // Another room has that code.
    }
  }

  holds(code: string): boolean {
    return this.#held.has(code) || this.#loading.has(code);
  }

  /** A room that this server holds. It loads none. */
  peek(code: string): LiveRoom | undefined {
    return this.#held.get(code);
  }

  /** Deletes a room with all that it stored, even one that cannot be loaded. Other servers hear by the relay or their poll. */
  async delete(code: string): Promise<Ack> {
    await this.#loading.get(code);
    const deleting = this.#erase(code);
    // Meanwhile, whoever asks for the room waits for the outcome, and does not load it again.
    this.#loading.set(
      code,
      deleting.then(() => this.#load(code)).finally(() => this.#loading.delete(code)),
    );
    return deleting;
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

  /** If the store fails, the room's people are told that it is gone, and find it again when they reload. */
  async #erase(code: string): Promise<Ack> {
    const { store, relay, logger } = this.#services;
    const room = this.#held.get(code);
    this.#evacuate(code);
    await room?.settled();
    const existed = await store.delete(code).catch(() => undefined);
    if (!existed) return failure(existed === false ? 'no-such-room' : 'storage-unavailable');
    relay.deleted(code);
    logger.info({ room: code, by: 'the operator' }, 'Room deleted');
    return { ok: true };
  }

  #evacuate(code: string): void {
    this.#held.get(code)?.evacuate();
    this.#held.delete(code);
  }

  async #load(code: string): Promise<Result<LiveRoom>> {
    const { store, catalogue, logger, clock } = this.#services;
    try {
      // Another server's sweep cannot know that this one holds the room.
      if (store.shared) await store.touch([code], clock.now());
      const log = await RoomLog.load(code, store, catalogue);
      if (!log) return failure('no-such-room');
      const room = await LiveRoom.open(log, this.#services, () => this.#evacuate(code));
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
    for (const [code, length] of lengths) {
      if (length === 0) this.#evacuate(code);
      else this.#held.get(code)?.grew(length);
    }
  }

  /** A room that was only looked at was not idle, though its log does not show it. */
  async #evict(): Promise<void> {
    const { clock, store } = this.#services;
    const now = clock.now();
    const idle = [...this.#held].filter(([, room]) => !room.inUse && now - room.usedAt >= LEAVES_MEMORY_MS);
    for (const [code, room] of idle) {
      this.#held.delete(code);
      room.close();
    }
    if (idle.length > 0)
      await store
        .touch(
          idle.map(([code]) => code),
          now - LEAVES_MEMORY_MS,
        )
        .catch(() => undefined);
  }

  async #sweep(): Promise<void> {
    const { store, clock, logger, keepDays } = this.#services;
    const now = clock.now();
    const idleSince = {
      unplayed: now - KEPT_MS.unplayed,
      played: now - KEPT_MS.played,
      ...(keepDays && { kept: now - keepDays * DAY }),
    };
    try {
      await store.touch([...this.#held.keys()], now);
      for (const room of await store.sweep(idleSince)) logger.info({ room, by: 'age' }, 'Room deleted');
    } catch (error) {
      logger.warn(`Idle rooms could not be deleted: ${messageOf(error)}`);
    }
  }
}
