// Who is in a tournament, under what name, and on which device.
import {
  distinctName,
  isSameName,
  LIMITS,
  ok,
  type Failure,
  type TournamentEntry,
} from '@tableside/protocol';
import { refuse as refuseAsRoom } from '../../rooms/model/refusals.ts';
import { requestIdOf } from '../../rooms/model/state.ts';
import type { Decision, Facts } from './decision.ts';
import { refuse } from './refusals.ts';
import { findEntrant, holderOf, isFinished, type EntrantState, type TournamentState } from './state.ts';

/** Anyone can enter, withdraw or ask for a place, and each stays in the log. This many of either are taken. */
const MOST_EVER = 4 * LIMITS.entrants;
const FULL = refuse('tournament-full', { limit: LIMITS.entrants });

const isFull = ({ entrants }: TournamentState): boolean =>
  entrants.filter(({ status }) => status !== 'withdrawn').length >= LIMITS.entrants;

/** There is nothing to do if the token is in use already, since then this is a retry. */
export function enter(
  { state, newId }: Facts,
  { name, bot = false }: TournamentEntry,
  tokenHash: string,
): Decision {
  if (holderOf(state, tokenHash)) return ok(null);
  if (isFinished(state)) return refuse('tournament-over');
  if (isFull(state) || state.entrants.length >= MOST_EVER) return FULL;
  const taken = state.entrants.map((entrant) => entrant.name);
  return ok({
    type: 'entered',
    entrant: newId(),
    name: distinctName(name, taken),
    bot,
    tokenHash,
    waits: state.approval,
  });
}

export function admit({ state }: Facts, { id, status }: EntrantState): Decision {
  if (status === 'in') return ok(null);
  return status === 'withdrawn' && isFull(state) ? FULL : ok({ type: 'admitted', entrant: id });
}

export const withdraw = ({ id, status }: EntrantState): Decision =>
  ok(status === 'withdrawn' ? null : { type: 'withdrawn', entrant: id });

export function rename({ state }: Facts, { id }: EntrantState, name: string): Decision {
  const isTaken = state.entrants.some((other) => other.id !== id && isSameName(other.name, name));
  return isTaken ? refuse('name-taken', { name }) : ok({ type: 'renamed', entrant: id, name });
}

/** An organiser who could take the place of someone who is there could look at their secrets. */
function absenceFault({ isPresent }: Facts, { id, name }: EntrantState): Failure | undefined {
  const present = isPresent(id);
  if (present === undefined) return refuseAsRoom('presence-unknown', { name });
  return present ? refuseAsRoom('still-here', { name }) : undefined;
}

/** Somebody who has lost their token asks for their place back. */
export function requestPlace(facts: Facts, id: string, tokenHash: string): Decision {
  const { state } = facts;
  if (holderOf(state, tokenHash) ?? state.requests.find((request) => request.tokenHash === tokenHash))
    return ok(null);
  if (isFinished(state)) return refuse('tournament-over');
  if (state.requested >= MOST_EVER) return refuse('too-many-requests');
  const entrant = findEntrant(state, id);
  if (!entrant) return refuse('no-such-entrant');
  return absenceFault(facts, entrant) ?? ok({ type: 'place-requested', entrant: id, tokenHash });
}

export function answerRequest(facts: Facts, request: string, granted: boolean): Decision {
  const { state } = facts;
  const entrant = findEntrant(state, state.requests.find((each) => requestIdOf(each) === request)?.entrant);
  if (!entrant) return refuseAsRoom('no-such-request');
  const fault = granted ? absenceFault(facts, entrant) : undefined;
  return fault ?? ok({ type: 'request-answered', entrant: entrant.id, granted });
}

/** Trades a pass for another token of the organiser's. */
export function claim(
  { state: { organisers, pass }, now }: Facts,
  passHash: string,
  tokenHash: string,
): Decision {
  if (organisers.includes(tokenHash)) return ok(null);
  const isGood = pass?.hash === passHash && pass.expires > now;
  return isGood ? ok({ type: 'pass-claimed', tokenHash }) : refuse('organiser-pass-spent');
}
