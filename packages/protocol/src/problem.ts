import type { Failure, Problem } from '@tableside/rules';

export {
  ERROR_CODES,
  fail,
  failuresOf,
  ok,
  type ErrorCode,
  type Failure,
  type Problem,
  type Result,
} from '@tableside/rules';

/** A result as it is sent in answer to a command, which has no value to give. */
export type Ack = { ok: true } | Failure;

/** Whether sending the same thing again later may succeed. */
export const isPassing = ({ code }: Problem): boolean => code === 'unavailable' || code === 'rate-limited';
