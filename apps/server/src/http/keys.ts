import { timingSafeEqual } from 'node:crypto';
import type { Failure } from '@tableside/protocol';
import type { Request } from 'express';
import type { Context } from '../gate/context.ts';
import { failure } from '../platform/problems.ts';
import { digest } from '../platform/secrets.ts';
import { cameByTunnel } from '../sharing/entrance.ts';

export const bearerOf = (request: Request): string | undefined =>
  /^Bearer +(.+)$/i.exec(request.get('authorization') ?? '')?.[1];

/** Hashing makes the two the same length, so the time taken tells nothing of either. */
const hashed = (key: string): Buffer => Buffer.from(digest(key.trim().normalize()));

/** An address that has guessed too much is refused the right key too, or the refusal would tell it apart. */
export function keyFault(
  { settings, limiter }: Context,
  request: Request,
  name: 'ADMIN_KEY' | 'CREATE_KEY',
  shown = '',
): Failure | undefined {
  // Each key is counted apart, so that members who mistype one do not lock the operator out of the other.
  const guesser = `${name} ${limiter.addressOf(request)}`;
  const tooMany = limiter.check('keys', guesser);
  const key = settings[name];
  if (tooMany || (key && timingSafeEqual(hashed(key), hashed(shown)))) return tooMany;
  if (shown !== '') limiter.take('keys', guesser);
  return failure('wrong-key');
}

export function creationFault(context: Context, request: Request, shown?: string): Failure | undefined {
  if (!context.settings.CREATE_KEY) return cameByTunnel(request) ? failure('joins-only') : undefined;
  return shown ? keyFault(context, request, 'CREATE_KEY', shown) : failure('create-key-needed');
}
