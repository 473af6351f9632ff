import { every, fail, readCode, type Cancel, type CreateRoom, type Result } from '@tableside/protocol';
import { messageOf } from '../host-error.ts';
import { chooseGame } from './decision.ts';
import { DamagedLog, ENTRY_VERSION } from './entries.ts';
import { Ledger } from './ledger.ts';
import { LiveRoom } from './room.ts';
import { digest, newCode, newMemberId } from './secrets.ts';
import type { Services } from './services.ts';
import { UNAVAILABLE } from './writer.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const LEAVES_MEMORY_MS = 5 * MINUTE;
const KEPT_MS = { unplayed: DAY, played: 90 * DAY };
/** The poll covers a lost hint, and while the relay is down it is all that there is. */
const POLL_MS = { slow: 2000, quick: 200 };

const NO_SUCH_ROOM = fail(
  'not-found',
  'There is no room with that code. Check it, or ask for the link again.',
);

/** The rooms that this server holds: it creates them, loads them on demand, and lets go of idle ones. */
export class Rooms {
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

  async create({ game, name, options }: CreateRoom): Promise<Result<{ code: string; token: string }>> {
    const { catalogue, secrets, journal, clock } = this.#services;
    const choice = chooseGame(catalogue, game, options);
    if (!choice.ok) return choice;
    const token = secrets.hex(32);
    const host = { id: newMemberId(secrets), name, tokenHash: digest(token) };
    const event = {
      type: 'created',
      ...choice.value,
      host,
      salt: secrets.hex(32),
      secret: secrets.hex(32),
    } as const;
    for (;;) {
      const code = newCode(secrets);
      const { append } = new Ledger(code, catalogue).prepare({ v: ENTRY_VERSION, at: clock.now(), event });
      const written = await journal.append(append).catch(() => undefined);
      if (written === undefined) return UNAVAILABLE;
      if (written) return { ok: true, value: { code, token } };
    }
  }

  /** Takes a code as someone typed it. */
  async find(typed: unknown): Promise<Result<LiveRoom>> {
    const code = typeof typed === 'string' ? readCode(typed) : undefined;
    if (!code) return NO_SUCH_ROOM;
    const room = this.#held.get(code);
    if (room) {
      room.usedAt = this.#services.clock.now();
      return { ok: true, value: room };
    }
    const loading = this.#loading.get(code) ?? this.#load(code).finally(() => this.#loading.delete(code));
    this.#loading.set(code, loading);
    return loading;
  }

  /** Resolves once all that has been asked of any room so far is answered. */
  async settle(): Promise<void> {
    await Promise.all(this.#loading.values());
    await Promise.all([...this.#held.values()].filter((room) => room.busy).map((room) => room.refresh()));
  }

  async close(): Promise<void> {
    for (const stop of this.#chores) stop();
    await this.settle();
    for (const room of this.#held.values()) room.close();
    this.#held.clear();
  }

  async #load(code: string): Promise<Result<LiveRoom>> {
    const { store, catalogue, log, clock } = this.#services;
    try {
      // Another server's sweep cannot know that this one holds the room.
      if (store.shared) await store.touch([code], clock.now());
      const ledger = await Ledger.load(code, store, catalogue);
      if (!ledger) return NO_SUCH_ROOM;
      const room = await LiveRoom.open(ledger, this.#services);
      this.#held.set(code, room);
      return { ok: true, value: room };
    } catch (err) {
      log.error({ room: code, err }, 'A room could not be loaded');
      return err instanceof DamagedLog ? fail('internal', err.message) : UNAVAILABLE;
    }
  }

  async #poll(): Promise<void> {
    const { store } = this.#services;
    for (const room of this.#held.values()) if (room.unsure && !room.busy) void room.refresh();
    if (!store.shared || this.#held.size === 0) return;
    const lengths = await store.lengths([...this.#held.keys()]).catch(() => []);
    for (const [code, length] of lengths) this.#held.get(code)?.grew(length);
  }

  #evict(): void {
    const now = this.#services.clock.now();
    for (const [code, room] of this.#held) {
      if (room.watched || room.busy || now - room.usedAt < LEAVES_MEMORY_MS) continue;
      this.#held.delete(code);
      room.close();
    }
  }

  async #sweep(): Promise<void> {
    const { store, clock, log } = this.#services;
    const now = clock.now();
    const idleSince = { unplayed: now - KEPT_MS.unplayed, played: now - KEPT_MS.played };
    try {
      await store.touch([...this.#held.keys()], now);
      const deleted = await store.sweep(idleSince);
      if (deleted > 0) log.info(`Deleted ${deleted} idle rooms`);
    } catch (error) {
      log.warn(`Idle rooms could not be deleted: ${messageOf(error)}`);
    }
  }
}
