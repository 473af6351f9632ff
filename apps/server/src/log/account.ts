import type { Cancel, Failure } from '@tableside/protocol';
import type { Kind } from './entry.ts';

/** Is charged for an entry that is about to be stored, and may refuse it. */
export type Payer = (bytes: number) => Failure | undefined;

/** What one address may cost the server. */
export interface Account {
  /** For moves, chat and all else that a match needs. */
  play: Payer;
  /** For the commands that only arrange things. It runs out much sooner, and play goes on when it has. */
  changes: Payer;
  /** For what follows from those, such as bots' moves. It counts as play, and is never refused. */
  onCredit: Payer;
  /** A table at which only bots play needs a slot, of those for rooms or of those for tournaments. Answers with the way to give it back, if one is free. */
  takeBotSlot(pool: Kind): Cancel | undefined;
}
