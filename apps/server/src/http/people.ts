import {
  adoptionSchema,
  newDeviceSchema,
  ok,
  passCheckSchema,
  profileSchema,
  subscriptionSchema,
  type Adoption,
  type Me,
  type Result,
} from '@tableside/protocol';
import { parse } from '@tableside/rules';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import type { Context } from '../gate/context.ts';
import { originAllowed } from '../gate/origin.ts';
import type { SignedIn } from '../people/devices.ts';
import { identify } from '../rooms/admission.ts';
import { refuse as refuseRoom } from '../rooms/model/refusals.ts';
import { cameByTunnel } from '../sharing/entrance.ts';
import type { PlaceAddress } from '../store/people/places-table.ts';
import { refuse as refuseTournament } from '../tournaments/model/refusals.ts';
import { isKnown } from '../tournaments/model/state.ts';
import { acknowledge, answer } from './answer.ts';
import { deviceCookieOf, setDeviceCookie } from './device-cookie.ts';
import { bearerOf } from './keys.ts';

/** Pages put the token in the body, since a proxy may want the header for itself. */
function deviceTokenOf(request: Request): string | undefined {
  const { person } = Object(request.body) as { person?: unknown };
  return typeof person === 'string' ? person : bearerOf(request);
}

const agentOf = (request: Request): string => request.get('user-agent') ?? '';

export function peopleRoutes(context: Context): Router {
  const { limiter, push } = context;
  const { devices, holdings } = context.people;
  const router = Router();

  const signedIn =
    (handle: (device: SignedIn, request: Request, response: Response) => Promise<void>): RequestHandler =>
    async (request, response) => {
      const device = await devices.identify(deviceTokenOf(request));
      if (!device.ok) return answer(response, device);
      const tooMany = limiter.take('requests', device.value.id);
      return tooMany ? answer(response, tooMany) : handle(device.value, request, response);
    };

  async function describe(
    device: SignedIn,
    request: Request,
    response: Response,
    held: string[] = [],
  ): Promise<void> {
    const address = limiter.addressOf(request);
    const tooMuch = limiter.check('bytes', address);
    if (tooMuch) return answer(response, tooMuch);
    const places = await holdings.list(device, held, {
      mayLoad: () => !limiter.take('glances', address),
      store: limiter.accountOf(address).changes,
    });
    if (!places.ok) return answer(response, places);
    const me: Me = { ...(await devices.describe(device)), places: places.value };
    limiter.take('bytes', address, () => JSON.stringify(me).length);
    setDeviceCookie(request, response, device.token);
    answer(response, ok(me));
  }

  /** The place that a token opens. At a tournament's table, that is the entrant's place in the tournament. */
  async function placeOpenedBy({ code, token }: Adoption, request: Request): Promise<Result<PlaceAddress>> {
    const shown = await holdings.holderOf(token);
    if (!shown.ok) return shown;
    const holder = shown.value ?? '';
    const room = await context.finder.find(request, code);
    if (!room.ok && room.error.reason !== 'is-tournament') return room;
    const table = room.ok ? room.value.state.room.tournament : undefined;
    if (room.ok && !table) {
      const member = await identify(room.value, holder);
      if (member.ok) return ok({ kind: 'room', code: room.value.state.room.code, holder });
      return member.error.reason === 'room-private' ? refuseRoom('unknown-token') : member;
    }
    const found = await context.tournamentFinder.find(request, table?.code ?? code);
    if (!found.ok) return found;
    const looked = await found.value.look();
    if (!looked.ok) return looked;
    const { state } = found.value;
    return isKnown(state, holder)
      ? ok({ kind: 'tournament', code: state.code, holder })
      : refuseTournament('tournament-token-needed');
  }

  router.post('/', async (request, response) => {
    const tooMany = limiter.take('people', limiter.addressOf(request));
    answer(response, tooMany ?? ok(await devices.create(agentOf(request))), 201);
  });

  router.post('/devices', async (request, response) => {
    const address = limiter.addressOf(request);
    const body = limiter.take('people', address) ?? parse(newDeviceSchema, request.body);
    if (!body.ok) return answer(response, body);
    const { recovery, person } = body.value;
    const already = person === undefined ? undefined : await devices.identify(person);
    if (already?.ok === false) return answer(response, already);
    // A try is paid for first, so that many at once cannot all slip through.
    const tooMany = recovery === undefined ? undefined : limiter.take('recoveries', address);
    const added = tooMany ?? (await devices.add(body.value, agentOf(request), already?.value));
    if (added.ok && recovery !== undefined) limiter.refund('recoveries', address);
    answer(response, added, 201);
  });

  router.post('/passes', async (request, response) => {
    const body = limiter.take('people', limiter.addressOf(request)) ?? parse(passCheckSchema, request.body);
    answer(response, body.ok ? await devices.checkPass(body.value.pass) : body);
  });

  router.post('/cookie', async (request, response) => {
    const isOwnPage = request.is('json') && originAllowed(request, context);
    const device = await devices.identify(isOwnPage ? deviceCookieOf(request) : undefined);
    answer(response, ok({ token: device.ok ? device.value.token : null }));
  });

  router.get('/me', signedIn(describe));

  router.post(
    '/me',
    signedIn(async (device, request, response) => {
      const profile = parse(profileSchema, request.body);
      if (!profile.ok) return answer(response, profile);
      await devices.setProfile(device, profile.value);
      await describe(device, request, response, profile.value.held);
    }),
  );

  router.post(
    '/me/places',
    signedIn(async (device, request, response) => {
      const body = parse(adoptionSchema, request.body);
      if (!body.ok) return answer(response, body);
      const place = await placeOpenedBy(body.value, request);
      acknowledge(response, place.ok ? await holdings.adopt(device, place.value, body.value.token) : place);
    }),
  );

  router.post(
    '/me/passes',
    signedIn(async (device, _, response) =>
      answer(response, ok({ pass: await devices.issuePass(device) }), 201),
    ),
  );

  router.post(
    '/me/recovery',
    signedIn(async (device, _, response) =>
      answer(response, ok({ recovery: await devices.replaceRecovery(device) }), 201),
    ),
  );

  router.put(
    '/me/push',
    signedIn(async (device, request, response) => {
      const body = parse(subscriptionSchema, request.body);
      acknowledge(
        response,
        body.ok ? await push.subscribe(device.id, body.value, cameByTunnel(request)) : body,
      );
    }),
  );

  router.delete(
    '/me/push',
    signedIn(async (device, _, response) => acknowledge(response, await push.unsubscribe(device.id))),
  );

  router.delete(
    '/me/devices/:id',
    signedIn(async (device, request, response) =>
      acknowledge(response, await devices.signOut(device, String(request.params.id))),
    ),
  );

  return router;
}
