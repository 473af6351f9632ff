import {
  claimSchema,
  createRoomSchema,
  joinSchema,
  LIMITS,
  ok,
  type GameInfo,
  type Result,
  type ServerInfo,
} from '@tableside/protocol';
import { newestGames, parse } from '@tableside/rules';
import express, { Router, type Request } from 'express';
import type { ZodType } from 'zod';
import { findRoom, type Context } from '../context.ts';
import { claim, join, type Membership } from '../rooms/admission.ts';
import type { LiveRoom } from '../rooms/live/live-room.ts';
import { recordOf } from '../rooms/log/records.ts';
import { VERSION } from '../version.ts';
import { answer } from './answer.ts';

export function api(context: Context): Router {
  const { settings, services, rooms, limiter } = context;
  const router = Router().use(express.json({ limit: LIMITS.bodyBytes }));

  /** The room as the store has it now, whichever server wrote last. */
  async function currentRoom(request: Request): Promise<Result<LiveRoom>> {
    const found = await findRoom(context, request, request.params.code);
    const read = found.ok ? await found.value.read() : found;
    return read.ok ? found : read;
  }

  function admitting<Body extends { key?: string }>(
    path: string,
    schema: ZodType<Body>,
    admit: (room: LiveRoom, body: Body & { key: string }) => Promise<Result<Membership>>,
  ): void {
    router.post(`/rooms/:code/${path}`, async (request, response) => {
      const found = await findRoom(context, request, request.params.code);
      if (!found.ok) return answer(response, found);
      const body = limiter.take('joins', limiter.addressOf(request)) ?? parse(schema, request.body);
      if (!body.ok) return answer(response, body);
      answer(
        response,
        await admit(found.value, { ...body.value, key: body.value.key ?? services.secrets.hex(32) }),
        201,
      );
    });
  }

  router.get('/server', (_, response) => {
    const value: ServerInfo = {
      version: VERSION,
      url: context.publicUrl(),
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
    answer(response, body.ok ? await rooms.create(body.value) : body, 201);
  });

  admitting('members', joinSchema, join);
  admitting('claims', claimSchema, claim);

  router.get('/rooms/:code', async (request, response) => {
    const found = await currentRoom(request);
    answer(response, found.ok ? ok(found.value.describe()) : found);
  });

  router.get('/rooms/:code/matches/:number', async (request, response) => {
    const found = limiter.take('records', limiter.addressOf(request)) ?? (await currentRoom(request));
    answer(
      response,
      found.ok
        ? await recordOf(found.value.state.room, Number(request.params.number), services.store)
        : found,
    );
  });

  return router;
}
