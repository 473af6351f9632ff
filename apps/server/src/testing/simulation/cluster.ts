import type { Dial } from '@tableside/client';
import { bots, games } from '@tableside/games';
import type { Clock } from '@tableside/protocol';
import { range, type Random } from '@tableside/rules';
import { pino } from 'pino';
import { inlineThinker } from '../../bots/thinker.ts';
import { ClusterRelay } from '../../cluster/cluster-relay.ts';
import { digest } from '../../platform/secrets.ts';
import type { Account } from '../../log/account.ts';
import { NO_EDITIONS } from '../../library/edition.ts';
import { noRelay } from '../../log/relay.ts';
import { AwakeClock } from '../../platform/clock.ts';
import { identify } from '../../rooms/admission.ts';
import type { Connection } from '../../rooms/live/connection.ts';
import type { LiveRoom } from '../../rooms/live/live-room.ts';
import { RoomRegistry } from '../../rooms/registry.ts';
import { GroupCommit } from '../../store/group-commit.ts';
import { SqliteStore } from '../../store/sqlite/sqlite-store.ts';
import type { Append, Store } from '../../store/store.ts';
import { FakeClock } from '../fake-clock.ts';
import { later, scratchFolder } from '../scratch.ts';
import { seededSecrets } from '../serve.ts';
import { SleepyMachine } from './machine.ts';
import { SimulatedRedis, simulatedRoll } from './shared.ts';

type Fault =
  | 'dropped'
  | 'repeated'
  | 'cut'
  | 'write refused'
  | 'write unconfirmed'
  | 'restart'
  | 'sleep'
  | 'clock step'
  | 'partition';

const HOUR = 3_600_000;
const PARTITION_MS = 35_000;
const nothing = (): undefined => undefined;
const FREE: Account = { play: nothing, changes: nothing, onCredit: nothing, takeBotSlot: () => nothing };
const silent = pino({ level: 'silent' });

interface Server {
  machine: SleepyMachine;
  rooms: RoomRegistry;
  /** Who has been let in by each link, and when, by the function that cuts it. */
  links: Map<() => void, { member: string | undefined; since: number } | undefined>;
  kill(): void;
}

/** What was true, whatever its server believed, when an entry was stored. */
export interface Truth {
  /** When the entry was decided. */
  at: number;
  /** When that server last woke. */
  wokeAt: number;
  /** Since when each member had been connected to a server that was awake all the while. */
  connectedSince: Map<string, number>;
}

/** Real rooms on a real database, on one server or more, with a network, a disk and clocks that misbehave as a seed says. */
export class SimulatedCluster {
  readonly clock = new FakeClock();
  readonly store = new SqliteStore(scratchFolder());
  readonly faults: Partial<Record<Fault, number>> = {};
  readonly errors: string[] = [];
  /** By the entry's position. */
  readonly truths: Truth[] = [];
  stormy = false;
  readonly #random: Random;
  readonly #redis = new SimulatedRedis();
  readonly #roll = simulatedRoll();
  readonly #isShared: boolean;
  readonly #servers: Server[];
  /** In a partition clients stay on one server, for long enough to be missed by the other. */
  #linksHoldUntil = 0;

  constructor(random: Random, servers: number) {
    this.#random = random;
    this.#isShared = servers > 1;
    this.#servers = range(servers).map(() => this.#boot());
    later(() => this.store.close());
  }

  get rooms(): RoomRegistry {
    return this.#servers[0]!.rooms;
  }

  get isAsleep(): boolean {
    return this.#servers.some(({ machine }) => machine.wakesAt > this.clock.now());
  }

  /** One server is killed and started again, sleeps or is cut off from Redis; or the time of day is set. */
  suffer(fault: 'restart' | 'sleep' | 'clock step' | 'partition'): void {
    const index = this.#random.below(this.#servers.length);
    const { machine, kill } = this.#servers[index]!;
    this.#strikes(fault, 1);
    if (fault === 'sleep') machine.sleep(this.#random.pick([8000, 35_000, 70_000]));
    else if (fault === 'clock step') this.clock.steppedMs += this.#random.pick([-HOUR, HOUR]);
    else if (fault === 'partition') {
      this.#redis.partition(machine, PARTITION_MS);
      this.#linksHoldUntil = this.clock.now() + PARTITION_MS;
    } else {
      kill();
      this.#servers[index] = this.#boot();
    }
  }

  dial(code: string, token: string | undefined, invite?: string): Dial {
    return (events) => {
      const server = this.#random.pick(this.#servers);
      const { rooms, machine, links } = server;
      let open = true;
      let joined: { room: LiveRoom; connection: Connection } | undefined;
      const cut = (): void => {
        if (!links.delete(cut)) return;
        open = false;
        machine.after(1, () => joined?.room.leave(joined.connection));
        this.clock.after(this.#random.below(300), () => events.down());
      };
      links.set(cut, undefined);
      const [up, down] = [this.#wire(machine, () => open, cut), this.#wire(this.clock, () => open, cut)];
      machine.whenAwake(async () => {
        const found = await rooms.find(code);
        const inviteHash = invite && digest(invite);
        const identity = found.ok ? await identify(found.value, token && digest(token), inviteHash) : found;
        if (!found.ok || !identity.ok) return cut();
        const connection: Connection = {
          identity: identity.value,
          inviteHash,
          protocol: this.#random.pick([1, 2] as const),
          account: FREE,
          get open() {
            return open;
          },
          snapshot: (snapshot) => down(snapshot, events.snapshot),
          update: (update) => down(update, events.update),
          dismiss: (problem) => down(problem, events.down),
        };
        joined = { room: found.value, connection };
        await found.value.enter(connection);
        if (open) links.set(cut, { member: identity.value?.member, since: this.clock.now() });
      });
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
  #wire(
    receiver: Clock,
    isOpen: () => boolean,
    cut: () => void,
  ): <T>(message: T, deliver: (message: T) => void) => void {
    let due = 0;
    return (message, deliver) => {
      const text = JSON.stringify(message);
      const holds = this.clock.now() < this.#linksHoldUntil;
      if (!holds && this.#strikes('cut', 0.003)) return cut();
      // A link that has lost something fails its heartbeat in the end.
      if (!holds && this.#strikes('dropped', 0.006)) return void this.clock.after(5000, cut);
      due = Math.max(due, this.clock.now() + this.#random.below(this.#random.chance(0.05) ? 900 : 40));
      for (let copies = this.#strikes('repeated', 0.03) ? 2 : 1; copies > 0; copies--) {
        receiver.after(due - this.clock.now(), () => isOpen() && deliver(JSON.parse(text)));
      }
    };
  }

  #strikes(fault: Fault, chance: number): boolean {
    if (!this.stormy || !this.#random.chance(chance)) return false;
    this.faults[fault] = (this.faults[fault] ?? 0) + 1;
    return true;
  }

  #noteTruth({ position, body }: Append, { wakesAt }: SleepyMachine): void {
    const connectedSince: Truth['connectedSince'] = new Map();
    for (const { links, machine } of this.#servers)
      for (const link of links.values())
        if (link?.member && link.since > machine.wakesAt) connectedSince.set(link.member, link.since);
    // The entry may have waited for its commit, and the time of day is only ever set by whole hours.
    const waited = (this.clock.date() - JSON.parse(body).at + HOUR) % HOUR;
    this.truths[position] = { at: this.clock.now() - waited, wokeAt: wakesAt, connectedSince };
  }

  #boot(): Server {
    let isDead = false;
    const machine = new SleepyMachine(this.clock);
    const clock = new AwakeClock(machine);
    const store = {
      shared: this.#isShared,
      read: (...range) => this.store.read(...range),
      checkpoint: (code) => this.store.checkpoint(code),
      lengths: (codes) => this.store.lengths(codes),
      touch: (codes, date) => this.store.touch(codes, date),
      append: async (appends) => {
        if (isDead || this.#strikes('write refused', 0.02)) throw new Error('Refused');
        const written = await this.store.append(appends);
        for (const append of appends.filter((_, index) => written[index])) this.#noteTruth(append, machine);
        if (this.#strikes('write unconfirmed', 0.02)) throw new Error('Timed out');
        return written;
      },
    } as Store;
    const secrets = seededSecrets(this.#random.below(2 ** 32));
    // A server that is killed takes no leave.
    const roll = {
      ...this.#roll,
      strikeOff: async (id: string) => void (isDead || this.#roll.strikeOff(id)),
    };
    const relay = this.#isShared
      ? new ClusterRelay({ id: secrets.hex(8), roll, clock, logger: silent }, this.#redis.dialFrom(machine))
      : noRelay;
    const rooms = new RoomRegistry({
      catalogue: games,
      editions: NO_EDITIONS,
      bots,
      botRandom: this.#random,
      botDelayMs: 200,
      thinker: inlineThinker(games, bots),
      commonAccount: FREE,
      alerts: { tell: nothing },
      store,
      groupCommit: new GroupCommit(store, clock, silent),
      relay,
      clock,
      secrets,
      logger: pino({ level: 'warn' }, { write: (line) => void this.errors.push(line) }),
    });
    const links: Server['links'] = new Map();
    function kill(): void {
      isDead = true;
      for (const cut of links.keys()) cut();
      void relay.close();
      void rooms.close();
      clock.stop();
    }
    return { machine, rooms, links, kill };
  }
}
