export const ERROR_CODES = [
  'invalid',
  'forbidden',
  'stale',
  'illegal',
  'not-found',
  'unauthorized',
  'rate-limited',
  'unavailable',
  'internal',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** Why something was refused. The message names the cause in plain words. */
export interface Problem {
  code: ErrorCode;
  message: string;
}

export interface Failure {
  ok: false;
  error: Problem;
}

export type Result<T> = { ok: true; value: T } | Failure;
export type Ack = { ok: true } | Failure;

export const fail = (code: ErrorCode, message: string): Failure => ({ ok: false, error: { code, message } });

/** Whether sending the same thing again later may succeed. */
export const isPassing = ({ code }: Problem): boolean => code === 'unavailable' || code === 'rate-limited';
