import type { Options } from './contract.ts';
import type { Seat } from '@tableside/rules';

/** One idea of a lesson. */
export interface LessonStep<Move = unknown> {
  /** In the language of the moment. A phone has room for about 150 characters. */
  says(): string;
  /** The only move that the learner may make. A step without one is read, and left with a button. */
  move?: Move;
  /** With this the step is a question. Its move is not pointed at until a wrong answer, which is told this. */
  hint?(): string;
  /** What the others then do, in order. */
  replies?: [Seat, Move][];
}

/** The start of a match, played on the real board. The learner has the first seat, and the seed fixes the luck. */
export interface Lesson<Move = unknown> {
  /** The others, by seat. */
  rivals: string[];
  options: Options;
  seed: string;
  steps: LessonStep<Move>[];
}
