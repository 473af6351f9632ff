import type { Ack, ErrorCode, Failure, Result } from '@tableside/protocol';
import type { Response } from 'express';

const STATUS: Record<ErrorCode, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  stale: 409,
  illegal: 409,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
};

export function setFailure(response: Response, { error }: Failure): Response {
  const { retryAfterSeconds } = error.params;
  if (retryAfterSeconds !== undefined) response.set('Retry-After', String(retryAfterSeconds));
  return response.status(STATUS[error.code]);
}

export function answer(response: Response, result: Result<unknown>, status = 200): void {
  response.set('Cache-Control', 'no-store');
  if (result.ok) response.status(status).json(result.value);
  else setFailure(response, result).json({ error: result.error });
}

/** For a route that has nothing to say when it succeeds. */
export function acknowledge(response: Response, ack: Ack): void {
  if (ack.ok) response.sendStatus(204);
  else answer(response, ack);
}
