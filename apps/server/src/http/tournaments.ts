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
} from '@tableside/protocol';
import { parse } from '@tableside/rules';
import { Router, type Request } from 'express';
import type { ZodType } from 'zod';
import type { Context } from '../gate/context.ts';
import { grant, hashShown } from '../identity/tokens.ts';
import { digest } from '../platform/secrets.ts';
import type { LiveTournament } from '../tournaments/live/live-tournament.ts';
import { claim, enter, requestPlace } from '../tournaments/model/decide-entrants.ts';
import { startRound } from '../tournaments/model/decide-tables.ts';
import { decide, organiserFault } from '../tournaments/model/decide.ts';
import type { Decision, Facts } from '../tournaments/model/decision.ts';
import { refuse } from '../tournaments/model/refusals.ts';
import { holderOf, isKnown } from '../tournaments/model/state.ts';
import { answer } from './answer.ts';
import { sendCsv } from './csv.ts';
import { bearerOf, creationFault } from './keys.ts';
import { resultsTable } from './results-table.ts';

export function tournaments(context: Context): Router {
  const { limiter, services } = context;
  const router = Router();

  /** The tournament, with every result that its tables have by now. */
  async function current(request: Request): Promise<Result<LiveTournament>> {
    const found = await context.tournamentFinder.find(request, request.params.code);
    if (!found.ok) return found;
    const looked = await found.value.look();
    return looked.ok ? found : looked;
  }

  /** A route that gives out a token. */
  function granting<Body extends { key?: string; pass?: string; entrant?: string }>(
    path: string,
    schema: ZodType<Body>,
    accept: (facts: Facts, body: Body, tokenHash: string, request: Request) => Decision,
  ): void {
    router.post(`/:code/${path}`, async (request, response) => {
      const found = await current(request);
      if (!found.ok) return answer(response, found);
      const body = limiter.take('entries', limiter.addressOf(request)) ?? parse(schema, request.body);
      if (!body.ok) return answer(response, body);
      const { key = services.secrets.hex(32), pass, entrant } = body.value;
      const granted = await grant(
        found.value,
        JSON.stringify([path, key, pass, entrant]),
        (facts: Facts, tokenHash) => accept(facts, body.value, tokenHash, request),
      );
      answer(response, granted.ok ? ok({ token: granted.value.token }) : granted, 201);
    });
  }

  /** A route that changes the tournament, and answers once its tables have followed. */
  function changing<Body>(
    path: string,
    schema: ZodType<Body>,
    purpose: 'play' | 'changes',
    change: (facts: Facts, body: Body, request: Request) => Decision,
  ): void {
    router.post(`/:code/${path}`, async (request, response) => {
      const found = await current(request);
      if (!found.ok) return answer(response, found);
      const live = found.value;
      const body =
        limiter.take('commands', hashShown(bearerOf(request)) ?? '') ?? parse(schema, request.body);
      if (!body.ok) return answer(response, body);
      const account = limiter.accountOf(limiter.addressOf(request));
      if (!organiserFault(live.state, hashShown(bearerOf(request)))) live.sponsor = account;
      const ack = await live.submit((facts) => change(facts, body.value, request), account[purpose]);
      const followed = ack.ok ? await live.look() : ack;
      answer(response, followed.ok ? ok({ ok: true }) : followed);
    });
  }

  router.post('/', async (request, response) => {
    const body =
      limiter.take('rooms', limiter.addressOf(request)) ?? parse(createTournamentSchema, request.body);
    if (!body.ok) return answer(response, body);
    const fault = creationFault(context, request, body.value.createKey);
    answer(response, fault ?? (await context.tournaments.create(body.value)), 201);
  });

  granting('entrants', enrolmentSchema, enter);
  granting('requests', placeRequestSchema, (facts, { entrant }, tokenHash, request) => {
    const decision = requestPlace(facts, entrant, tokenHash);
    if (!decision.ok || !decision.value) return decision;
    return limiter.take('placeAsks', `${limiter.addressOf(request)} ${facts.state.code}`) ?? decision;
  });
  granting('claims', claimSchema, (facts, { pass }, tokenHash) => claim(facts, digest(pass), tokenHash));

  changing('commands', tournamentCommandSchema, 'changes', (facts, command, request) =>
    decide(facts, hashShown(bearerOf(request)), command),
  );
  changing('rounds', roundSchema, 'play', (facts, { round }, request) => {
    const decision = organiserFault(facts.state, hashShown(bearerOf(request))) ?? startRound(facts, round);
    if (!decision.ok || decision.value?.type !== 'seated') return decision;
    const { length } = decision.value.tables;
    return limiter.take('tables', limiter.addressOf(request), () => length) ?? decision;
  });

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
    const entrant = holderOf(state, hashShown(token));
    if (!isKnown(state, hashShown(token))) return answer(response, refuse('tournament-token-needed'));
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
