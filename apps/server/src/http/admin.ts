// The operator's routes. They tell nothing of what is said or played in a room.
import { availableParallelism, loadavg } from 'node:os';
import { ok, readCode, type AdminRoom, type AdminStatus } from '@tableside/protocol';
import { Router } from 'express';
import type { Context } from '../context.ts';
import { failure } from '../problems.ts';
import type { StoredRoom } from '../store/store.ts';
import { answer } from './answer.ts';
import { bearerOf, keyFault } from './keys.ts';

const PAGE = 100;

export function admin({ services: { store }, rooms, limiter, metrics }: Context, key: string): Router {
  const router = Router().use((request, response, next) => {
    const fault = keyFault(limiter, request, key, bearerOf(request));
    if (fault) answer(response, fault);
    else next();
  });

  function describe(stored: StoredRoom): AdminRoom {
    const room = rooms.peek(stored.code)?.describe();
    if (!room) return { ...stored, open: null };
    const { name, game, status, seats, spectators } = room;
    const connected = spectators + seats.filter((seat) => seat.connected && !seat.level).length;
    return { ...stored, open: { name, game, status, connected } };
  }

  router.get('/rooms', async (request, response) => {
    const { after } = request.query;
    const listed = await store.list(readCode(String(after)) ?? '', PAGE + 1).catch(() => undefined);
    if (!listed) return answer(response, failure('storage-unavailable'));
    const page = listed.slice(0, PAGE);
    answer(
      response,
      ok({ rooms: page.map(describe), next: listed.length > PAGE ? page.at(-1)?.code : null }),
    );
  });

  router.delete('/rooms/:code', async (request, response) => {
    const code = readCode(request.params.code);
    const deleted = code ? await rooms.delete(code) : failure('no-such-room');
    if (deleted.ok) response.sendStatus(204);
    else answer(response, deleted);
  });

  router.get('/status', async (_, response) => {
    const usage = await store.usage().catch(() => undefined);
    if (!usage) return answer(response, failure('storage-unavailable'));
    const status: AdminStatus = {
      storedRooms: usage.rooms,
      storedBytes: usage.bytes,
      openRooms: rooms.size,
      connections: metrics.sizes.connections(),
      memoryBytes: process.memoryUsage.rss(),
      load: (loadavg()[0] ?? 0) / availableParallelism(),
    };
    answer(response, ok(status));
  });

  return router;
}
