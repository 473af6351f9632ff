import type { Game, Viewer } from '../game.ts';
import type { Random } from '../random.ts';

/** What the shared test suites need to know about a game. */
export interface Specimen<State = unknown> {
  game: Game;
  /** Each is played at every player count. */
  options: object[];
  /** Asserts what must hold after every move, such as that no piece is lost. */
  audit(state: State): void;
  /** A state that differs only in what this viewer must not know. Without it, secrecy is reported as not checked. */
  disguise?(state: State, viewer: Viewer, random: Random): State;
  /** Whether a cue is only for the board to act out. Every other needs a sentence for the log. */
  isUnsaid?(cue): boolean;
}
