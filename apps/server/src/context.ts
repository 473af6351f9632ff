import type { IncomingMessage } from 'node:http';
import type { Result } from '@tableside/protocol';
import type { Limiter } from './limiter.ts';
import type { Metrics } from './metrics.ts';
import type { LiveRoom } from './rooms/live/live-room.ts';
import type { Services } from './rooms/live/services.ts';
import type { RoomRegistry } from './rooms/registry.ts';
import type { Settings } from './settings.ts';

/** What the HTTP routes and the sockets share. */
export interface Context {
  settings: Settings;
  services: Services;
  rooms: RoomRegistry;
  limiter: Limiter;
  metrics: Metrics;
  publicUrl(): string;
  /** Set once the server has been asked to stop. */
  draining: boolean;
}

/** An address that has guessed too much is refused right codes too, or the refusal would tell them apart. */
export async function findRoom(
  { rooms, limiter }: Context,
  request: IncomingMessage,
  code: unknown,
): Promise<Result<LiveRoom>> {
  const address = limiter.addressOf(request);
  const found = limiter.check('guesses', address) ?? (await rooms.find(code));
  const missed = !found.ok && found.error.code === 'not-found';
  return (missed ? limiter.take('guesses', address) : limiter.check('guesses', address)) ?? found;
}
