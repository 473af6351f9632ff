import {
  claimSchema,
  createRoomSchema,
  credentialsSchema,
  joinSchema,
  LIMITS,
  ok,
  seasonsOf,
  seatRequestSchema,
  type GameInfo,
  type Join,
  type Result,
} from '@tableside/protocol';
import { newestGames, parse } from '@tableside/rules';
import type { ZodType } from 'zod';
import type { Context } from '../gate/context.ts';
import { admitToRoom } from '../gate/room-door.ts';
import type { SignedIn } from '../people/devices.ts';
import { spendHostLink } from '../people/host-links.ts';
import { claim, handOver, join, requestSeat, type Keyed, type Membership } from '../rooms/admission.ts';
import type { LiveRoom } from '../rooms/live/live-room.ts';
import { barFault, privacyFault } from '../rooms/model/decide-admission.ts';
import { summaryOf } from '../rooms/model/projection.ts';
import { cameByTunnel } from '../sharing/entrance.ts';
import { joinTable } from '../tournaments/visiting.ts';
import { answer } from './answer.ts';
import { bearerOf, creationFault } from './keys.ts';
import { peopleRoutes } from './people.ts';
import { serverInfo } from './server-info.ts';
import { sheetRoute } from './sheets/csv.ts';
import { historySheet } from './sheets/history.ts';
import { roomSeasonsSheet } from './sheets/season.ts';
import { founding, keyOn, taking, type Taker } from './taking.ts';
import { tournaments } from './tournaments/routes.ts';
import express, { Router, type Request } from 'express';

export function api(context: Context, build: string | null): Router {
  const { services, rooms, records, limiter, people } = context;
  const router = Router().use(express.json({ limit: LIMITS.bodyBytes }));
  const nameOf = (game: string): string | undefined => context.library.nameOf(game);

  /** The room as the store has it now, whichever server wrote last, if this request may see it. */
  async function currentRoom(request: Request): Promise<Result<LiveRoom>> {
    const found = await context.finder.find(request, request.params.code);
    if (!found.ok) return found;
    const read = await found.value.look();
    if (!read.ok) return read;
    return privacyFault(found.value.state.room, await invitedBy(found.value, bearerOf(request))) ?? found;
  }

  /** The hash of what was shown to get into a room, if it is private. */
  async function invitedBy({ state }: LiveRoom, shown: string | undefined): Promise<string | undefined> {
    const holder = await people.holdings.holderOf(state.room.invite && shown);
    return holder.ok ? holder.value : undefined;
  }

  /** Someone who was removed stays out on their other devices too, and a tournament knows its own people at every table. */
  async function joinAs(live: LiveRoom, body: Keyed<Join>, device?: SignedIn): Promise<Result<Membership>> {
    const { room } = live.state;
    if (!device || (room.barred.length === 0 && !room.tournament)) return join(live, body);
    const holders = await people.holdings.holdersOf(device);
    if (room.tournament) return joinTable(context.tournaments, live, body, holders);
    return holders.map((holder) => barFault(room, holder)).find(Boolean) ?? join(live, body);
  }

  function admitting<Body extends Taker & { key?: string; invite?: string }>(
    path: string,
    schema: ZodType<Body>,
    admit: (
      room: LiveRoom,
      body: Keyed<Body>,
      address: string,
      device?: SignedIn,
    ) => Promise<Result<{ token: string }>>,
  ): void {
    router.post(`/rooms/:code/${path}`, async (request, response) => {
      const found = await context.finder.find(request, request.params.code);
      if (!found.ok) return answer(response, found);
      const address = limiter.addressOf(request);
      const body = limiter.take('joins', address) ?? parse(schema, request.body);
      if (!body.ok) return answer(response, body);
      const live = found.value;
      await live.look();
      const { key = services.secrets.hex(32), invite = bearerOf(request) } = body.value;
      const keyed = { ...body.value, key, inviteHash: await invitedBy(live, invite) };
      const place = { kind: 'room', code: live.state.room.code } as const;
      answer(
        response,
        await taking(people, keyed, place, (device) =>
          admit(live, { ...keyed, key: keyOn(device, key) }, address, device),
        ),
        201,
      );
    });
  }

  router.get('/server', async (request, response) =>
    answer(response, ok(await serverInfo(context, request, build))),
  );

  // The server asks itself this through a tunnel, to see where the tunnel leads.
  router.get('/tunnel', (request, response, next) => {
    if (cameByTunnel(request)) response.set('Cache-Control', 'no-store').send(context.sharing.entrance.mark);
    else next();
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
      creationFault(context, request, body.value.createKey) ??
        (await founding(people, body.value, 'room', (founder) => rooms.create(body.value, founder))),
      201,
    );
  });

  admitting('members', joinSchema, (room, body, _, device) => joinAs(room, body, device));
  admitting('claims', claimSchema, async (room, body) => {
    const isOperators = await spendHostLink(people.passes, services.clock.date(), room.state.room.code, body);
    return (isOperators ? handOver : claim)(room, body);
  });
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

  router.post('/rooms/:code/snapshot', async (request, response) => {
    const body = parse(credentialsSchema, request.body);
    if (!body.ok) return answer(response, body);
    const admitted = await admitToRoom(context, request, request.params.code, body.value);
    if (!admitted.ok) return answer(response, admitted);
    const { room, identity, address } = admitted.value;
    const snapshot = room.snapshotAhead({ identity, isPublic: body.value.view === 'public' }) ?? null;
    answer(
      response,
      limiter.take('bytes', address, () => JSON.stringify(snapshot).length) ?? ok({ snapshot }),
    );
  });

  router.get('/rooms/:code/summary', async (request, response) => {
    const found = await currentRoom(request);
    answer(response, found.ok ? ok(summaryOf(found.value.state)) : found);
  });

  router.get('/rooms/:code/log', async (request, response) => {
    const found = limiter.take('records', limiter.addressOf(request)) ?? (await currentRoom(request));
    if (!found.ok) return answer(response, found);
    const holder = await people.holdings.holderOf(bearerOf(request));
    answer(response, holder.ok ? found.value.logOf(holder.value) : holder);
  });

  router.get(
    '/rooms/:code/history.csv',
    sheetRoute(limiter, currentRoom, '', (live) => historySheet(live.describe().history, nameOf)),
  );
  router.get(
    '/rooms/:code/season.csv',
    sheetRoute(limiter, currentRoom, '-season', (live) =>
      roomSeasonsSheet(seasonsOf(live.describe()), nameOf),
    ),
  );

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

  return router.use('/tournaments', tournaments(context)).use('/people', peopleRoutes(context));
}
