import type { IncomingMessage } from 'node:http';
import { every, LIMITS, type Cancel, type Clock, type Failure } from '@tableside/protocol';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import type { Account } from '../log/account.ts';
import { failure } from '../platform/problems.ts';
import type { Settings } from '../platform/settings.ts';
import { Slots } from './slots.ts';
import { trustFor } from './trust.ts';

const RATES = {
  commands: { burst: LIMITS.commandBurst, perSecond: LIMITS.commandsPerSecond },
  syncs: { burst: LIMITS.commandBurst, perSecond: LIMITS.commandsPerSecond },
  rooms: { burst: 60, perSecond: 0.5 },
  joins: { burst: 200, perSecond: 2 },
  /** Requests for a seat, in one room. A whole table may be coming back from one house. */
  asks: { burst: 6, perSecond: 1 / 300 },
  /** The same in one tournament, where a whole class may share an address. */
  placeAsks: { burst: 60, perSecond: 1 / 60 },
  entries: { burst: 4 * LIMITS.entrants, perSecond: 2 },
  tables: { burst: 2000, perSecond: 1 },
  guesses: { burst: 60, perSecond: 0.5 },
  records: { burst: 200, perSecond: 5 },
  loads: { burst: 500, perSecond: 2 },
  /** Logs that are read only for a list of somebody's places. */
  glances: { burst: 1000, perSecond: 20 },
  people: { burst: 4 * LIMITS.entrants, perSecond: 1 },
  /** What one person's devices ask about that person. */
  requests: { burst: 300, perSecond: 5 },
  recoveries: { burst: 20, perSecond: 0.1 },
  keys: { burst: 10, perSecond: 0.1 },
  bytes: { burst: 100e6, perSecond: 5e6 },
  /** In bytes too. */
  memberChat: { burst: 40_000, perSecond: 50 },
  addressChat: { burst: 400_000, perSecond: 500 },
  /** What is stored, in bytes. A class of thirty that plays for an hour stores about 10 MB. */
  storedPlay: { burst: 400e6, perSecond: 2000 },
  storedChanges: { burst: 20e6, perSecond: 200 },
};

type Kind = keyof typeof RATES;

function refusalOf(kind: Kind, retryAfterSeconds: number): Failure {
  const params = { retryAfterSeconds };
  if (kind === 'memberChat' || kind === 'addressChat') return failure('too-much-chat', params);
  if (kind === 'storedPlay') return failure('too-much-play', params);
  if (kind === 'storedChanges') return failure('too-many-changes', params);
  if (kind === 'glances' || kind === 'requests') return failure('too-many-syncs', params);
  if (kind === 'recoveries') return failure('too-many-guesses', params);
  if (kind === 'people') return failure('too-many-joins', params);
  return failure(kind === 'placeAsks' ? 'too-many-asks' : `too-many-${kind}`, params);
}

/** What one address or one member may ask of the server. Rates are token buckets, each kept as the time at which it will be full again. */
export class Limiter {
  readonly stop: Cancel;
  /** The sockets of spectators without a name. */
  readonly watchers: Slots;
  readonly botTables: Slots;
  readonly #settings: Settings;
  readonly #clock: Clock;
  readonly #fullAt = new Map<Kind, Map<string, number>>();

  constructor(settings: Settings, clock: Clock) {
    this.#settings = settings;
    this.#clock = clock;
    const limitOf = (limit: number): number => (settings.RATE_LIMIT ? limit : Infinity);
    this.watchers = new Slots(limitOf(LIMITS.anonymousPerAddress), 'too-many-watchers');
    this.botTables = new Slots(limitOf(LIMITS.botTablesPerAddress), 'too-many-bot-tables');
    this.stop = every(
      clock,
      () => 60_000,
      () => {
        for (const buckets of this.#fullAt.values()) {
          for (const [key, time] of buckets) if (time <= clock.now()) buckets.delete(key);
        }
      },
    );
  }

  /** Whom a request counts against. One IPv6 customer has a whole /64. */
  addressOf(request: IncomingMessage): string {
    const address = request.socket.remoteAddress ? proxyaddr(request, trustFor(request, this.#settings)) : '';
    if (!ipaddr.isValid(address)) return 'unknown';
    return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
  }

  accountOf(address: string): Account {
    return {
      play: (bytes) => this.take('storedPlay', address, () => bytes),
      changes: (bytes) =>
        this.check('storedPlay', address) ?? this.take('storedChanges', address, () => bytes),
      onCredit: (bytes) => void this.#charge('storedPlay', address, () => bytes),
      takeBotSlot: (pool) => {
        const key = pool === 'room' ? address : `${address} ${pool}`;
        return this.botTables.fault(key) ? undefined : this.botTables.take(key);
      },
    };
  }

  /** Refuses if the bucket is empty, and takes nothing from it. */
  check(kind: Kind, key: string): Failure | undefined {
    const { burst, perSecond } = RATES[kind];
    const waitMs =
      (this.#fullAt.get(kind)?.get(key) ?? 0) - this.#clock.now() - ((burst - 1) * 1000) / perSecond;
    if (waitMs < 1) return undefined;
    return refusalOf(kind, Math.ceil(waitMs / 1000));
  }

  /** Takes the whole cost if the bucket has anything in it. The cost is worked out only if limits are on. */
  take(kind: Kind, key: string, cost: () => number = () => 1): Failure | undefined {
    const limited = this.check(kind, key);
    if (!limited) this.#charge(kind, key, cost);
    return limited;
  }

  refund(kind: Kind, key: string): void {
    this.#charge(kind, key, () => -1);
  }

  #charge(kind: Kind, key: string, cost: () => number): void {
    if (!this.#settings.RATE_LIMIT) return;
    const buckets = this.#fullAt.get(kind) ?? new Map<string, number>();
    const refillsFrom = Math.max(buckets.get(key) ?? 0, this.#clock.now());
    this.#fullAt.set(kind, buckets.set(key, refillsFrom + (1000 * cost()) / RATES[kind].perSecond));
  }
}
