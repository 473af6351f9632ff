// The routes that tell how a tournament stands, and its season.
import { ok, rankEntrants, rankSeason, type Result } from '@tableside/protocol';
import compression from 'compression';
import { Router, type Request, type Response } from 'express';
import type { Context } from '../../gate/context.ts';
import type { LiveTournament } from '../../tournaments/live/live-tournament.ts';
import { seasonOf } from '../../tournaments/model/season.ts';
import { isOrganiser } from '../../tournaments/model/state.ts';
import { answer } from '../answer.ts';
import { bearerOf } from '../keys.ts';
import { sheetRoute } from '../sheets/csv.ts';
import { resultsSheet } from '../sheets/results.ts';
import { eventsSheet } from '../sheets/season.ts';
import { current } from './finding.ts';

export function resultRoutes(context: Context): Router {
  const { limiter, people } = context;
  const router = Router();
  const find = (request: Request): Promise<Result<LiveTournament>> => current(context, request);

  function send(request: Request, response: Response, whole: object): void {
    const tooMuch = limiter.take('bytes', limiter.addressOf(request), () => JSON.stringify(whole).length);
    answer(response, tooMuch ?? ok(whole));
  }

  router.get('/:code', compression(), async (request, response) => {
    const found = await find(request);
    if (!found.ok) return answer(response, found);
    const sender = await people.holdings.holderOf(bearerOf(request));
    const isHers = sender.ok && isOrganiser(found.value.state, sender.value);
    const tournament = found.value.describe(isHers ? 'organiser' : 'public');
    send(request, response, { ...tournament, standings: rankEntrants(tournament) });
  });

  router.get('/:code/season', compression(), async (request, response) => {
    const found = await find(request);
    if (!found.ok) return answer(response, found);
    const season = seasonOf(found.value.state);
    send(request, response, { ...season, standings: rankSeason(season.events) });
  });

  router.get(
    '/:code/results.csv',
    sheetRoute(limiter, find, '', (live) => resultsSheet(live.describe())),
  );
  router.get(
    '/:code/season.csv',
    sheetRoute(limiter, find, '-season', ({ state }) => eventsSheet(seasonOf(state))),
  );

  return router;
}
