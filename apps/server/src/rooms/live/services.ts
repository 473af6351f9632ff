import type { Bots, Game, Random } from '@tableside/rules';
import type { Thinker } from '../../bots/thinker.ts';
import type { Editions } from '../../library/edition.ts';
import type { Account } from '../../log/account.ts';
import type { Storage } from '../../log/command-queue.ts';
import type { Relay } from '../../log/relay.ts';
import type { Secrets } from '../../platform/secrets.ts';
import type { Alerts } from './alerter.ts';

/** All that rooms need from outside. */
export interface Services extends Storage {
  catalogue: readonly Game[];
  /** Those of the built-in games. A game from outside has its own in its edition. */
  bots: Record<string, Bots>;
  editions: Editions;
  /** Bots never draw on a match's luck. */
  botRandom: Random;
  botDelayMs: number;
  thinker: Thinker;
  relay: Relay;
  alerts: Alerts;
  secrets: Secrets;
  /** Pays for a room or a tournament until one of its people has come. */
  commonAccount: Account;
}
