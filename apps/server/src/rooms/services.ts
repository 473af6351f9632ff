import type { Bots } from '@tableside/bots';
import type { Clock } from '@tableside/protocol';
import type { Game, Random } from '@tableside/rules';
import type { Logger } from 'pino';
import type { Journal } from '../store/journal.ts';
import type { Store } from '../store/store.ts';
import type { Relay } from './relay.ts';
import type { Secrets } from './secrets.ts';

/** All that rooms need from outside. */
export interface Services {
  catalogue: readonly Game[];
  bots: Record<string, Bots>;
  /** Bots never draw on a match's luck. */
  botRandom: Random;
  botDelayMs: number;
  store: Store;
  journal: Journal;
  relay: Relay;
  clock: Clock;
  secrets: Secrets;
  log: Logger;
}
