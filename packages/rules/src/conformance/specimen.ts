// All that a game's `tests/specimen.ts` needs, as `@tableside/rules/specimen`.
import type { BaseCue, Game, Viewer } from '../game.ts';
import type { Random } from '../random.ts';
import { differenceOf, inWords } from './difference.ts';

/** What the conformance suite needs to know about a game. */
export interface Specimen<State = unknown, Cue = BaseCue> {
  game: Game;
  /** Each is played at every player count. */
  options: object[];
  /** Throws unless what must hold after every move does, such as that no piece is lost. */
  audit(state: State): void;
  /** A state that differs only in what this viewer must not know. Without it, secrecy is reported as not checked. */
  disguise?(state: State, viewer: Viewer, random: Random): State;
  /** Whether a cue is only for the board to act out. Every other needs a sentence for the log. */
  isUnsaid?(cue: Cue): boolean;
}

/** For an audit. `what` says what ought to be true, as in "no card is lost". */
export function ensure(holds: boolean, what: string): void {
  if (!holds) throw new Error(`it is not true that ${what}`);
}

/** The same for two pieces of data that ought to be equal. */
export function ensureSame(found: unknown, expected: unknown, what: string): void {
  const difference = differenceOf(found, expected);
  if (difference) throw new Error(`it is not true that ${what}: ${inWords(difference, 'it')}`);
}
