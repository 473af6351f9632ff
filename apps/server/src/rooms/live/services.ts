import type { Bots } from '@tableside/bots';
import type { Game, Random } from '@tableside/rules';
import type { Thinker } from '../../bots/thinker.ts';
import type { Secrets } from '../../secrets.ts';
import type { Storage } from '../log/command-queue.ts';
import type { Relay } from './relay.ts';

/** All that rooms need from outside. */
export interface Services extends Storage {
  catalogue: readonly Game[];
  bots: Record<string, Bots>;
  /** Bots never draw on a match's luck. */
  botRandom: Random;
  botDelayMs: number;
  /** How long an idle room with finished matches is kept, if not for ever. */
  keepDays?: number;
  thinker: Thinker;
  relay: Relay;
  secrets: Secrets;
}
