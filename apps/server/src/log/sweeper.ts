import { every, type Cancel } from '@tableside/protocol';
import { messageOf } from '../platform/operator-error.ts';
import type { Stage } from '../store/store.ts';
import type { Storage } from './command-queue.ts';
import { DamagedLog } from './damaged-log.ts';
import { kindOf, type Kind } from './entry.ts';
import type { Held, Registry, Worth } from './registry.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const LONG_MS = 90 * DAY;
/** A date that has leapt ahead is believed once it has stood for this many sweeps, since it may be a mistake. */
const DOUBTING_SWEEPS = 24;

type Registries = Record<Kind, Registry<Held>>;

/** Deletes the rooms and tournaments that have been idle for too long: a minute after the start, and then every hour. */
export class Sweeper {
  readonly #storage: Storage;
  readonly #registries: Registries;
  readonly #keptMs: [Stage, number][] = [
    ['unplayed', DAY],
    ['played', LONG_MS],
  ];
  readonly #andThen: (today: number) => Promise<void>;
  readonly #stop: Cancel;
  /** How far the date was ahead of the machine's uptime, at the start and at each of the latest sweeps. */
  #leads: number[];
  #gapMs = MINUTE;
  #stopped = false;

  /** Those with finished matches stay for `keepDays`, or for ever. `andThen` ends each sweep. */
  constructor(
    storage: Storage,
    registries: Registries,
    keepDays: number | undefined,
    andThen: (today: number) => Promise<void>,
  ) {
    const { clock, logger } = storage;
    this.#storage = storage;
    this.#registries = registries;
    this.#andThen = andThen;
    if (keepDays) this.#keptMs.push(['kept', keepDays * DAY]);
    this.#leads = [clock.date() - clock.uptimeMs()];
    this.#stop = every(
      clock,
      () => this.#gapMs,
      () =>
        this.#sweep().catch((error) => logger.warn(`Idle rooms could not be deleted: ${messageOf(error)}`)),
    );
  }

  stop(): void {
    this.#stopped = true;
    this.#stop();
  }

  async #sweep(): Promise<void> {
    const { store, clock } = this.#storage;
    this.#gapMs = HOUR;
    this.#leads = [...this.#leads, clock.date() - clock.uptimeMs()].slice(-DOUBTING_SWEEPS);
    const today = Math.floor(clock.uptimeMs() + Math.min(...this.#leads));
    const held = Object.values(this.#registries).flatMap(({ codes }) => codes);
    // Other servers go by these marks. This one knows what it holds, and has most need of a sweep when it cannot write.
    await store.touch(held, clock.date()).catch(() => undefined);
    const idle: { code: string; kind: Kind; keptMs: number }[] = [];
    for (const [stage, keptMs] of this.#keptMs)
      for (const code of await store.idle(stage, today - keptMs))
        idle.push({ code, kind: await kindOf(store, code), keptMs });
    // Tournaments come first, so that their tables go in the same sweep.
    idle.sort((a, b) => Number(a.kind === 'room') - Number(b.kind === 'room'));
    for (const { code, kind, keptMs } of idle)
      if (!this.#stopped) await this.#expire(kind, code, today, keptMs);
    if (!this.#stopped) await this.#andThen(today);
  }

  async #expire(kind: Kind, code: string, today: number, keptMs: number): Promise<void> {
    const registry = this.#registries[kind];
    const worth = await registry.worthOf(code).catch((error): Worth => {
      if (error instanceof DamagedLog) return 'unfinished';
      throw error;
    });
    if (worth === 'part') return;
    const idleSince = today - (worth === 'unfinished' ? Math.max(keptMs, LONG_MS) : keptMs);
    if (await registry.expire(code, idleSince))
      this.#storage.logger.info(
        { [kind]: code, by: 'age' },
        kind === 'room' ? 'Room deleted' : 'Tournament deleted',
      );
  }
}
