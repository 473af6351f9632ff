import {
  claimSchema,
  createTournamentSchema,
  enrolmentSchema,
  ok,
  placeRequestSchema,
  rankEntrants,
  roundSchema,
  tableOf,
  tournamentCommandSchema,
  type Result,
  type TournamentCommand,
} from '@tableside/protocol';
import { parse } from '@tableside/rules';
import { Router, type Request } from 'express';
import type { ZodType } from 'zod';
import type { Context } from '../gate/context.ts';
import { grant } from '../identity/tokens.ts';
import { spendHostLink } from '../people/host-links.ts';
import { digest } from '../platform/secrets.ts';
import type { LiveTournament } from '../tournaments/live/live-tournament.ts';
import { claim, enter, handOver, requestPlace } from '../tournaments/model/decide-entrants.ts';
import { startRound } from '../tournaments/model/decide-tables.ts';
import { decide, organiserFault } from '../tournaments/model/decide.ts';
import type { Decision, Facts } from '../tournaments/model/decision.ts';
import { refuse } from '../tournaments/model/refusals.ts';
import { holderOf, isKnown } from '../tournaments/model/state.ts';
import { answer } from './answer.ts';
import { sendCsv } from './csv.ts';
import { bearerOf, creationFault } from './keys.ts';
import { resultsTable } from './results-table.ts';
import { keyOn, taking, type Taker } from './taking.ts';

type Decider = (facts: Facts, tokenHash: string) => Decision;

/** Whatever keeps a round going counts as play. */
function purposeOfCommand(command: TournamentCommand): 'play' | 'changes' {
  if (command.type === 'set') return command.paused === undefined ? 'changes' : 'play';
  return ['announce', 'rename', 'issue-pass'].includes(command.type) ? 'changes' : 'play';
}

export function tournaments(context: Context): Router {
  const { limiter, services, people } = context;
  const router = Router();

  /** The tournament, with every result that its tables have by now. */
  async function current(request: Request): Promise<Result<LiveTournament>> {
    const found = await context.tournamentFinder.find(request, request.params.code);
    if (!found.ok) return found;
    const looked = await found.value.look();
    return looked.ok ? found : looked;
  }

  /** A route that gives out a token. */
  function granting<Body extends Taker & { key?: string; pass?: string; entrant?: string }>(
    path: string,
    schema: ZodType<Body>,
    deciderFor: (body: Body & { key: string }, code: string, request: Request) => Decider | Promise<Decider>,
  ): void {
    router.post(`/:code/${path}`, async (request, response) => {
      const found = await current(request);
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
            await deciderFor({ ...body.value, key: keyOn(device, key) }, code, request),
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
      const found = await current(request);
      if (!found.ok) return answer(response, found);
      const live = found.value;
      const sender = await people.holdings.holderOf(bearerOf(request));
      if (!sender.ok) return answer(response, sender);
      const body = limiter.take('commands', sender.value ?? '') ?? parse(schema, request.body);
      if (!body.ok) return answer(response, body);
      const account = limiter.accountOf(limiter.addressOf(request));
      if (!organiserFault(live.state, sender.value)) live.sponsor = account;
      const ack = await live.submit(
        (facts) => change(facts, body.value, sender.value, request),
        account[purposeOf(body.value)],
      );
      const followed = ack.ok ? await live.look() : ack;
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
        (await taking(people, body.value, { kind: 'tournament' }, () =>
          context.tournaments.create(body.value),
        )),
      201,
    );
  });

  granting('entrants', enrolmentSchema, (body) => (facts, tokenHash) => enter(facts, body, tokenHash));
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

  router.get('/:code', async (request, response) => {
    const found = await current(request);
    if (!found.ok) return answer(response, found);
    const tournament = found.value.describe();
    const whole = { ...tournament, standings: rankEntrants(tournament) };
    answer(
      response,
      limiter.take('bytes', limiter.addressOf(request), () => JSON.stringify(whole).length) ?? ok(whole),
    );
  });

  // An entrant's token is their token at every table too, so the server need keep no other.
  router.get('/:code/seat', async (request, response) => {
    const found = await current(request);
    if (!found.ok) return answer(response, found);
    const { state } = found.value;
    const token = bearerOf(request);
    const holder = await people.holdings.holderOf(token);
    if (!holder.ok) return answer(response, holder);
    const entrant = holderOf(state, holder.value);
    if (!isKnown(state, holder.value)) return answer(response, refuse('tournament-token-needed'));
    const table = state.laying ? undefined : tableOf(state, entrant?.id ?? null);
    answer(response, table ? ok({ room: table.room, token }) : refuse('no-seat'));
  });

  router.get('/:code/results.csv', async (request, response) => {
    const found = limiter.take('records', limiter.addressOf(request)) ?? (await current(request));
    if (!found.ok) return answer(response, found);
    const { columns, rows } = resultsTable(found.value.describe());
    sendCsv(response, `tableside-${found.value.state.code}.csv`, columns, rows);
  });

  return router;
}
