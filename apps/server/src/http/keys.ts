import { timingSafeEqual } from 'node:crypto';
import type { Failure } from '@tableside/protocol';
import type { Request } from 'express';
import type { Limiter } from '../limiter.ts';
import { failure } from '../problems.ts';
import { digest } from '../secrets.ts';

export const bearerOf = (request: Request): string | undefined =>
  /^Bearer +(.+)$/i.exec(request.get('authorization') ?? '')?.[1];

/** Hashing makes the two the same length, so the time taken tells nothing of either. */
const hashed = (key: string): Buffer => Buffer.from(digest(key.trim().normalize()));

/** An address that has guessed too much is refused the right key too, or the refusal would tell it apart. */
export function keyFault(limiter: Limiter, request: Request, key: string, shown = ''): Failure | undefined {
  const address = limiter.addressOf(request);
  const tooMany = limiter.check('keys', address);
  if (tooMany || timingSafeEqual(hashed(key), hashed(shown))) return tooMany;
  if (shown !== '') limiter.take('keys', address);
  return failure('wrong-key');
}
