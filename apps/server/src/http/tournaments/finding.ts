import { ok, type Result } from '@tableside/protocol';
import type { Request } from 'express';
import type { Context } from '../../gate/context.ts';
import type { LiveTournament } from '../../tournaments/live/live-tournament.ts';
import { organiserFault } from '../../tournaments/model/decide.ts';
import { bearerOf } from '../keys.ts';

export interface Asked {
  live: LiveTournament;
  /** The hash by which the log would know the request's bearer. */
  sender: string | undefined;
}

/** The tournament that a request names, with every result that its tables have by now. */
export async function current(context: Context, request: Request): Promise<Result<LiveTournament>> {
  const found = await context.tournamentFinder.find(request, request.params.code);
  if (!found.ok) return found;
  const looked = await found.value.look();
  return looked.ok ? found : looked;
}

/** The same, and who is asking. */
export async function asked(context: Context, request: Request): Promise<Result<Asked>> {
  const found = await current(context, request);
  if (!found.ok) return found;
  const sender = await context.people.holdings.holderOf(bearerOf(request));
  return sender.ok ? ok({ live: found.value, sender: sender.value }) : sender;
}

/** The same, for the organiser alone. */
export async function askedByOrganiser(context: Context, request: Request): Promise<Result<Asked>> {
  const found = await asked(context, request);
  if (!found.ok) return found;
  const { live, sender } = found.value;
  return organiserFault(live.state, sender) ?? context.limiter.take('commands', sender ?? '') ?? found;
}
