import {
  claimSchema,
  createTournamentSchema,
  enrolmentSchema,
  nextEventSchema,
  ok,
  placeRequestSchema,
  roundSchema,
  tournamentCommandSchema,
  type TournamentCommand,
} from '@tableside/protocol';
import { parse } from '@tableside/rules';
import { Router, type Request } from 'express';
import type { ZodType } from 'zod';
import type { Context } from '../../gate/context.ts';
import { grant } from '../../identity/tokens.ts';
import type { SignedIn } from '../../people/devices.ts';
import { spendHostLink } from '../../people/host-links.ts';
import { digest } from '../../platform/secrets.ts';
import { claim, enter, handOver, requestPlace } from '../../tournaments/model/decide-entrants.ts';
import { startRound } from '../../tournaments/model/decide-tables.ts';
import { decide, organiserFault } from '../../tournaments/model/decide.ts';
import type { Decision, Facts } from '../../tournaments/model/decision.ts';
import { answer } from '../answer.ts';
import { creationFault } from '../keys.ts';
import { founding, keyOn, taking, type Taker } from '../taking.ts';
import { asked, askedByOrganiser, current } from './finding.ts';
import { resultRoutes } from './results.ts';
import { tableRoutes } from './tables.ts';

type Decider = (facts: Facts, tokenHash: string) => Decision;

/** Whatever keeps a round going counts as play. */
function purposeOfCommand(command: TournamentCommand): 'play' | 'changes' {
  if (command.type === 'set') return command.paused === undefined ? 'changes' : 'play';
  return ['announce', 'rename', 'recognise', 'issue-pass'].includes(command.type) ? 'changes' : 'play';
}

export function tournaments(context: Context): Router {
  const { limiter, services, people } = context;
  const router = Router();

  /** A route that gives out a token. */
  function granting<Body extends Taker & { key?: string; pass?: string; entrant?: string }>(
    path: string,
    schema: ZodType<Body>,
    deciderFor: (
      body: Body & { key: string },
      code: string,
      request: Request,
      device?: SignedIn,
    ) => Decider | Promise<Decider>,
  ): void {
    router.post(`/:code/${path}`, async (request, response) => {
      const found = await current(context, request);
      if (!found.ok) return answer(response, found);
      const body = limiter.take('entries', limiter.addressOf(request)) ?? parse(schema, request.body);
      if (!body.ok) return answer(response, body);
      const { key = services.secrets.hex(32), pass, entrant } = body.value;
      const { code } = found.value.state;
      const granted = await taking(
        people,
        { person: body.value.person },
        { kind: 'tournament', code },
        async (device) =>
          grant(
            found.value,
            JSON.stringify([path, keyOn(device, key), pass, entrant]),
            await deciderFor({ ...body.value, key: keyOn(device, key) }, code, request, device),
          ),
      );
      answer(response, granted.ok ? ok({ token: granted.value.token }) : granted, 201);
    });
  }

  /** A route that changes the tournament, and answers once its tables have followed. */
  function changing<Body>(
    path: string,
    schema: ZodType<Body>,
    purposeOf: (body: Body) => 'play' | 'changes',
    change: (facts: Facts, body: Body, sender: string | undefined, request: Request) => Decision,
  ): void {
    router.post(`/:code/${path}`, async (request, response) => {
      const found = await asked(context, request);
      if (!found.ok) return answer(response, found);
      const { live, sender } = found.value;
      const body = limiter.take('commands', sender ?? '') ?? parse(schema, request.body);
      if (!body.ok) return answer(response, body);
      const account = limiter.accountOf(limiter.addressOf(request));
      if (!organiserFault(live.state, sender)) live.sponsor = account;
      const ack = await live.submit(
        (facts) => change(facts, body.value, sender, request),
        account[purposeOf(body.value)],
      );
      const followed = ack.ok ? await live.followed() : ack;
      answer(response, followed.ok ? ok({ ok: true }) : followed);
    });
  }

  router.post('/', async (request, response) => {
    const body =
      limiter.take('rooms', limiter.addressOf(request)) ?? parse(createTournamentSchema, request.body);
    if (!body.ok) return answer(response, body);
    const fault = creationFault(context, request, body.value.createKey);
    answer(
      response,
      fault ??
        (await founding(people, body.value, 'tournament', (founder) =>
          context.tournaments.create(body.value, founder),
        )),
      201,
    );
  });

  router.post('/:code/next', async (request, response) => {
    const found = await askedByOrganiser(context, request);
    if (!found.ok) return answer(response, found);
    const body = limiter.take('rooms', limiter.addressOf(request)) ?? parse(nextEventSchema, request.body);
    if (!body.ok) return answer(response, body);
    const { key = services.secrets.hex(32), createKey } = body.value;
    answer(
      response,
      creationFault(context, request, createKey) ??
        (await taking(people, body.value, { kind: 'tournament' }, (device) =>
          context.tournaments.createNext(found.value.live, { ...body.value, key: keyOn(device, key) }),
        )),
      201,
    );
  });

  granting('entrants', enrolmentSchema, async (body, _, __, device) => {
    const holders = device ? await people.holdings.holdersOf(device) : [];
    return (facts, tokenHash) => enter(facts, body, tokenHash, holders);
  });
  granting('requests', placeRequestSchema, ({ entrant }, code, request) => (facts, tokenHash) => {
    const decision = requestPlace(facts, entrant, tokenHash);
    if (!decision.ok || !decision.value) return decision;
    return limiter.take('placeAsks', `${limiter.addressOf(request)} ${code}`) ?? decision;
  });
  granting('claims', claimSchema, async (body, code) =>
    (await spendHostLink(people.passes, services.clock.date(), code, body))
      ? handOver
      : (facts, tokenHash) => claim(facts, digest(body.pass), tokenHash),
  );

  changing('commands', tournamentCommandSchema, purposeOfCommand, (facts, command, sender) =>
    decide(facts, sender, command),
  );
  changing(
    'rounds',
    roundSchema,
    () => 'play',
    (facts, { round }, sender, request) => {
      const decision = organiserFault(facts.state, sender) ?? startRound(facts, round);
      if (!decision.ok || decision.value?.type !== 'seated') return decision;
      const { length } = decision.value.tables;
      return limiter.take('tables', limiter.addressOf(request), () => length) ?? decision;
    },
  );

  return router.use(tableRoutes(context), resultRoutes(context));
}
