import {
  claimSchema,
  createRoomSchema,
  joinSchema,
  LIMITS,
  ok,
  seatRequestSchema,
  type GameInfo,
  type Result,
  type ServerInfo,
} from '@tableside/protocol';
import { newestGames, parse } from '@tableside/rules';
import type { ZodType } from 'zod';
import type { Context } from '../gate/context.ts';
import { hashShown } from '../identity/tokens.ts';
import { VERSION } from '../platform/version.ts';
import { claim, join, requestSeat } from '../rooms/admission.ts';
import type { LiveRoom } from '../rooms/live/live-room.ts';
import { privacyFault } from '../rooms/model/decide-admission.ts';
import { summaryOf } from '../rooms/model/projection.ts';
import { answer } from './answer.ts';
import { sendCsv } from './csv.ts';
import { HISTORY_COLUMNS, historyRows } from './history-table.ts';
import { bearerOf, creationFault } from './keys.ts';
import { tournaments } from './tournaments.ts';
import express, { Router, type Request } from 'express';

export function api(context: Context): Router {
  const { settings, services, rooms, records, limiter } = context;
  const router = Router().use(express.json({ limit: LIMITS.bodyBytes }));

  /** The room as the store has it now, whichever server wrote last, if this request may see it. */
  async function currentRoom(request: Request): Promise<Result<LiveRoom>> {
    const found = await context.finder.find(request, request.params.code);
    if (!found.ok) return found;
    const read = await found.value.look();
    if (!read.ok) return read;
    return privacyFault(found.value.state.room, hashShown(bearerOf(request))) ?? found;
  }

  function admitting<Body extends { key?: string }>(
    path: string,
    schema: ZodType<Body>,
    admit: (room: LiveRoom, body: Body & { key: string }, address: string) => Promise<Result<unknown>>,
  ): void {
    router.post(`/rooms/:code/${path}`, async (request, response) => {
      const found = await context.finder.find(request, request.params.code);
      if (!found.ok) return answer(response, found);
      const address = limiter.addressOf(request);
      const body = limiter.take('joins', address) ?? parse(schema, request.body);
      if (!body.ok) return answer(response, body);
      const key = body.value.key ?? services.secrets.hex(32);
      answer(
        response,
        await admit(found.value, { invite: bearerOf(request), ...body.value, key }, address),
        201,
      );
    });
  }

  router.get('/server', async (_, response) => {
    const [url, ...others] = await context.publicUrls();
    const value: ServerInfo = {
      version: VERSION,
      url,
      others,
      configured: settings.PUBLIC_URL !== undefined,
    };
    answer(response, ok(value));
  });

  router.get('/games', (_, response) => {
    const value = newestGames(services.catalogue).map(({ id, name, seats }): GameInfo => ({
      id,
      name,
      seats,
    }));
    answer(response, ok(value));
  });

  router.post('/rooms', async (request, response) => {
    const body = limiter.take('rooms', limiter.addressOf(request)) ?? parse(createRoomSchema, request.body);
    if (!body.ok) return answer(response, body);
    answer(
      response,
      creationFault(context, request, body.value.createKey) ?? (await rooms.create(body.value)),
      201,
    );
  });

  admitting('members', joinSchema, join);
  admitting('claims', claimSchema, claim);
  admitting('requests', seatRequestSchema, (room, body, address) =>
    requestSeat(room, body, () => limiter.take('asks', `${address} ${room.state.room.code}`)),
  );

  router.get('/rooms/:code', async (request, response) => {
    const found = await currentRoom(request);
    if (!found.ok) return answer(response, found);
    const room = found.value.describe();
    answer(
      response,
      limiter.take('bytes', limiter.addressOf(request), () => JSON.stringify(room).length) ?? ok(room),
    );
  });

  router.get('/rooms/:code/summary', async (request, response) => {
    const found = await currentRoom(request);
    answer(response, found.ok ? ok(summaryOf(found.value.state)) : found);
  });

  router.get('/rooms/:code/history.csv', async (request, response) => {
    const found = limiter.take('records', limiter.addressOf(request)) ?? (await currentRoom(request));
    if (!found.ok) return answer(response, found);
    const { code, history } = found.value.state.room;
    sendCsv(response, `tableside-${code}.csv`, HISTORY_COLUMNS, historyRows(history, services.catalogue));
  });

  router.get('/rooms/:code/matches/:number', async (request, response) => {
    const found = await currentRoom(request);
    if (!found.ok) return answer(response, found);
    const { room } = found.value.state;
    // At the end of a tournament's round, every entrant's page asks for one.
    const tooMany = room.tournament ? undefined : limiter.take('records', limiter.addressOf(request));
    const file = tooMany ?? (await records.file(room, Number(request.params.number)));
    if (!file.ok) return answer(response, file);
    const tooMuch = limiter.take('bytes', limiter.addressOf(request), () => file.value.length);
    if (tooMuch) return answer(response, tooMuch);
    response
      .set({ 'Cache-Control': 'no-store', 'Content-Length': String(file.value.length) })
      .type('json')
      .end(file.value);
  });

  return router.use('/tournaments', tournaments(context));
}
