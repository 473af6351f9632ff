// The operator's routes. They tell nothing of what is said or played in a room.
import { availableParallelism, loadavg } from 'node:os';
import { ok, readCode, type AdminRoom, type AdminStatus } from '@tableside/protocol';
import { Router } from 'express';
import type { Context } from '../gate/context.ts';
import { kindOf, type Kind } from '../log/entry.ts';
import { issueHostLink } from '../people/host-links.ts';
import { failure } from '../platform/problems.ts';
import { originOf } from '../rooms/stored/origin.ts';
import { withFaultsMarked } from '../store/faults.ts';
import { acknowledge, answer } from './answer.ts';
import { bearerOf, keyFault } from './keys.ts';

const PAGE = 100;

export function admin(context: Context): Router {
  const { rooms, tournaments, metrics } = context;
  const { store, secrets, clock, logger } = context.services;
  const router = Router().use((request, response, next) => {
    const fault = keyFault(context, request, 'ADMIN_KEY', bearerOf(request));
    if (fault) answer(response, fault);
    else next();
  });

  function openAs(code: string): AdminRoom['open'] {
    const [room, tournament] = [rooms.peek(code)?.describe(), tournaments.peek(code)?.describe()];
    const open = room ?? tournament;
    if (!open) return null;
    const people = room?.seats.filter(({ level }) => !level) ?? tournament?.entrants ?? [];
    const connected = (room?.spectators ?? 0) + people.filter((person) => person.connected).length;
    return { name: open.name, game: open.game, status: open.status, connected };
  }

  /** It reads those that are not in memory, and leaves them out of it. */
  async function aboutOf(kind: Kind, code: string): Promise<Pick<AdminRoom, 'name' | 'game' | 'table'>> {
    if (kind === 'tournament') {
      const { name = null, game = null } = (await tournaments.stateOf(code).catch(() => undefined)) ?? {};
      return { name, game };
    }
    const {
      name = null,
      game = null,
      tournament,
      history,
    } = (await rooms.stateOf(code).catch(() => undefined))?.room ?? {};
    if (!tournament) return { name, game };
    const table = { round: tournament.round, number: tournament.table, unfinished: history?.length === 0 };
    return { name: tournament.name, game, table };
  }

  async function pageAfter(code: string): Promise<{ rooms: AdminRoom[]; next: string | null }> {
    const listed = await store.list(code, PAGE + 1);
    const page: AdminRoom[] = [];
    for (const stored of listed.slice(0, PAGE)) {
      const [kind, origin] = [await kindOf(store, stored.code), await originOf(store, stored.code)];
      const tableOf = origin.is === 'table' ? origin.tournament : undefined;
      page.push({
        ...stored,
        kind,
        tableOf,
        ...(await aboutOf(kind, stored.code)),
        open: openAs(stored.code),
      });
    }
    return { rooms: page, next: (listed.length > PAGE ? page.at(-1)?.code : undefined) ?? null };
  }

  router.get('/rooms', async (request, response) => {
    const page = await pageAfter(readCode(String(request.query.after)) ?? '').catch(() => undefined);
    answer(response, page ? ok(page) : failure('storage-unavailable'));
  });

  router.delete('/rooms/:code', async (request, response) => {
    const code = readCode(request.params.code);
    if (!code) return answer(response, rooms.missing);
    const kind = await kindOf(store, code).catch(() => undefined);
    if (!kind) return answer(response, failure('storage-unavailable'));
    acknowledge(response, await (kind === 'room' ? rooms : tournaments).delete(code));
  });

  router.post('/rooms/:code/host-link', async (request, response) => {
    const code = readCode(request.params.code) ?? '';
    const path = await issueHostLink(withFaultsMarked(store), secrets, clock.date(), code);
    if (path.ok) logger.info({ room: code }, 'The operator made a link for the host');
    answer(response, path.ok ? ok({ path: path.value }) : path, 201);
  });

  router.get('/status', async (_, response) => {
    const usage = await store.usage().catch(() => undefined);
    if (!usage) return answer(response, failure('storage-unavailable'));
    const status: AdminStatus = {
      storedRooms: usage.rooms,
      storedBytes: usage.bytes,
      freeBytes: usage.freeBytes,
      openRooms: rooms.size,
      connections: metrics.sizes.connections(),
      memoryBytes: process.memoryUsage.rss(),
      load: (loadavg()[0] ?? 0) / availableParallelism(),
      gameFaults: context.library.faults,
      gameDifferences: context.gameDifferences(),
    };
    answer(response, ok(status));
  });

  return router;
}
