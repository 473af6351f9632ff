import { fail, type ErrorCode, type Failure, type Result } from '@tableside/protocol';

import type { Response } from 'express';

import type { Limited } from '../limiter.ts';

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

export function setFailure(response: Response, failure: Failure | Limited): Response {
  if ('retryAfterSeconds' in failure) response.set('Retry-After', String(failure.retryAfterSeconds));
  return response.status(STATUS[failure.error.code]);
}

export function answer(response: Response, result: Result<unknown>, status = 200): void {
  response.set('Cache-Control', 'no-store');
  if (result.ok) response.status(status).json(result.value);
  else setFailure(response, result).json({ error: result.error });
}

export const NOTHING_HERE = fail('not-found', 'There is nothing at this address.');
