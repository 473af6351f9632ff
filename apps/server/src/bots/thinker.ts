import type { Bots, Game } from '@tableside/rules';
import { think, type Answer, type Question } from './think.ts';

/** Where bots do their thinking. */
export interface Thinker {
  /** Answers `busy` if too many rooms are waiting. Rejects if the bot failed. */
  think(question: Question): Promise<Answer | 'busy'>;
  close(): Promise<void>;
}

/** Thinks on the caller's own thread, which suits tests: they bring bots of their own, and a clock that they drive. */
export const inlineThinker = (catalogue: readonly Game[], bots: Record<string, Bots>): Thinker => ({
  think: (question) => new Promise((resolve) => resolve(think(question, catalogue, bots))),
  close: () => Promise.resolve(),
});
