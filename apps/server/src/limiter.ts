import type { IncomingMessage } from 'node:http';
import { every, LIMITS, type Cancel, type Clock, type Failure } from '@tableside/protocol';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import { failure } from './problems.ts';
import type { Settings } from './settings.ts';

const RATES = {
  commands: { burst: LIMITS.commandBurst, perSecond: LIMITS.commandsPerSecond },
  syncs: { burst: LIMITS.commandBurst, perSecond: LIMITS.commandsPerSecond },
  rooms: { burst: 60, perSecond: 0.5 },
  joins: { burst: 200, perSecond: 2 },
  guesses: { burst: 60, perSecond: 0.5 },
  records: { burst: 200, perSecond: 5 },
};

type Kind = keyof typeof RATES;

/** Token buckets, each kept as the time at which it will be full again. */
export class Limiter {
  readonly stop: Cancel;
  readonly #settings: Settings;
  readonly #clock: Clock;
  readonly #fullAt = new Map<Kind, Map<string, number>>();

  constructor(settings: Settings, clock: Clock) {
    this.#settings = settings;
    this.#clock = clock;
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
    const address = request.socket.remoteAddress ? proxyaddr(request, this.#settings.TRUST_PROXY) : '';
    if (!ipaddr.isValid(address)) return 'unknown';
    return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
  }

  /** Refuses if the bucket is empty, and takes nothing from it. */
  check(kind: Kind, key: string): Failure | undefined {
    const { burst, perSecond } = RATES[kind];
    const waitMs =
      (this.#fullAt.get(kind)?.get(key) ?? 0) - this.#clock.now() - ((burst - 1) * 1000) / perSecond;
    if (waitMs < 1) return undefined;
    return failure(`too-many-${kind}`, { retryAfterSeconds: Math.ceil(waitMs / 1000) });
  }

  take(kind: Kind, key: string): Failure | undefined {
    if (!this.#settings.RATE_LIMIT) return undefined;
    const limited = this.check(kind, key);
    if (limited) return limited;
    const buckets = this.#fullAt.get(kind) ?? new Map<string, number>();
    this.#fullAt.set(
      kind,
      buckets.set(key, Math.max(buckets.get(key) ?? 0, this.#clock.now()) + 1000 / RATES[kind].perSecond),
    );
    return undefined;
  }
}
