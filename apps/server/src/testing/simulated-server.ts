import type { Dial } from '@tableside/client';
import { bots, games } from '@tableside/games';
import type { Random } from '@tableside/rules';
import { pino } from 'pino';
import { inlineThinker } from '../bots/thinker.ts';
import { hashShown } from '../identity/tokens.ts';
import { noRelay } from '../log/relay.ts';
import { identify } from '../rooms/admission.ts';
import type { Connection } from '../rooms/live/connection.ts';
import type { LiveRoom } from '../rooms/live/live-room.ts';
import { RoomRegistry } from '../rooms/registry.ts';
import { GroupCommit } from '../store/group-commit.ts';
import { SqliteStore } from '../store/sqlite/sqlite-store.ts';
import type { Store } from '../store/store.ts';
import { FakeClock } from './fake-clock.ts';
import { later, scratchFolder } from './scratch.ts';
import { seededSecrets } from './serve.ts';

type Fault = 'dropped' | 'repeated' | 'cut' | 'write refused' | 'write unconfirmed' | 'restart';

/** Real rooms on a real database, behind a network and a disk that misbehave as a seed says. */
export class SimulatedServer {
  readonly clock = new FakeClock();
  readonly store = new SqliteStore(scratchFolder());
  readonly faults: Partial<Record<Fault, number>> = {};
  readonly errors: string[] = [];
  stormy = false;
  rooms!: RoomRegistry;
  readonly #random: Random;
  readonly #cuts = new Set<() => void>();
  #life = { over: false };

  constructor(random: Random) {
    this.#random = random;
    this.#boot();
    later(() => this.store.close());
  }

  strikes(fault: Fault, chance: number): boolean {
    if (!this.stormy || !this.#random.chance(chance)) return false;
    this.faults[fault] = (this.faults[fault] ?? 0) + 1;
    return true;
  }

  /** As after a kill: the old rooms can no longer write or send. */
  restart(): void {
    this.#life.over = true;
    for (const cut of this.#cuts) cut();
    void this.rooms.close();
    this.#boot();
  }

  dial(code: string, token: string | undefined, invite?: string): Dial {
    return (events) => {
      let open = true;
      let joined: { room: LiveRoom; connection: Connection } | undefined;
      const cut = (): void => {
        if (!this.#cuts.delete(cut)) return;
        open = false;
        this.clock.after(1, () => joined?.room.leave(joined.connection));
        this.clock.after(this.#random.below(300), () => events.down());
      };
      this.#cuts.add(cut);
      const [up, down] = [this.#wire(() => open, cut), this.#wire(() => open, cut)];
      const { rooms } = this;
      void (async () => {
        const found = await rooms.find(code);
        const identity = found.ok ? await identify(found.value, token, invite) : found;
        if (!found.ok || !identity.ok) return cut();
        const connection: Connection = {
          identity: identity.value,
          inviteHash: hashShown(invite),
          protocol: this.#random.pick([1, 2] as const),
          get open() {
            return open;
          },
          snapshot: (snapshot) => down(snapshot, events.snapshot),
          update: (update) => down(update, events.update),
          dismiss: (problem) => down(problem, events.down),
        };
        joined = { room: found.value, connection };
        await found.value.enter(connection);
      })();
      return {
        command: (command, reply) =>
          up(
            command,
            async (sent) => joined && down(await joined.room.command(joined.connection, sent), reply),
          ),
        sync: (reply) =>
          up(null, async () => {
            await joined?.room.read();
            const snapshot = joined?.room.snapshotFor(joined.connection);
            if (snapshot) down(snapshot, reply);
          }),
        close: cut,
      };
    };
  }

  /** One direction of a link: in order, but late, sometimes twice and sometimes never. */
  #wire(isOpen: () => boolean, cut: () => void): <T>(message: T, deliver: (message: T) => void) => void {
    let due = 0;
    return (message, deliver) => {
      const text = JSON.stringify(message);
      if (this.strikes('cut', 0.003)) return cut();
      // A link that has lost something fails its heartbeat in the end.
      if (this.strikes('dropped', 0.006)) return void this.clock.after(5000, cut);
      due = Math.max(due, this.clock.now() + this.#random.below(this.#random.chance(0.05) ? 900 : 40));
      for (let copies = this.strikes('repeated', 0.03) ? 2 : 1; copies > 0; copies--) {
        this.clock.after(due - this.clock.now(), () => isOpen() && deliver(JSON.parse(text)));
      }
    };
  }

  #boot(): void {
    const life = (this.#life = { over: false });
    const append: Store['append'] = async (appends) => {
      if (life.over || this.strikes('write refused', 0.02)) throw new Error('Refused');
      const written = await this.store.append(appends);
      if (this.strikes('write unconfirmed', 0.02)) throw new Error('Timed out');
      return written;
    };
    const { clock, store } = this;
    const groupCommit = new GroupCommit({ append } as Store, clock, pino({ level: 'silent' }));
    const logger = pino({ level: 'warn' }, { write: (line) => void this.errors.push(line) });
    const secrets = seededSecrets(this.#random.below(2 ** 32));
    this.rooms = new RoomRegistry({
      catalogue: games,
      bots,
      botRandom: this.#random,
      botDelayMs: 200,
      thinker: inlineThinker(games, bots),
      store,
      groupCommit,
      relay: noRelay,
      clock,
      secrets,
      logger,
    });
  }
}
