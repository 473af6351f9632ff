import type { Result } from '@tableside/protocol';
import type { Game, Random } from '@tableside/rules';
import type { Time } from '../../identity/passes.ts';
import type { TournamentEvent } from './events.ts';
import type { NameParts } from './friendly-names.ts';
import type { TournamentState } from './state.ts';

/** An event to append, null if there is nothing to do, or a refusal. */
export type Decision = Result<TournamentEvent | null>;

/** All that a decision may look at. */
export interface Facts extends Time {
  state: TournamentState;
  catalogue: readonly Game[];
  /** Whether an entrant has the tournament or their table open. Unknown while the other servers cannot be heard. */
  isPresent(entrant: string): boolean | undefined;
  /** How long it is since they had. Time before the server loaded the tournament, or last woke, does not count. */
  awayMs(entrant: string): number;
  /** The entrants whose seats in this room would count if the match ended now. */
  countedAt(room: string): string[];
  /** In the language that the tournament gives names in. */
  nameParts: NameParts;
  random: Random;
  newId(): string;
  newCode(): string;
}
