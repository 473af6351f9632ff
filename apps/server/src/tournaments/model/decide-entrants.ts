// Who is in a tournament, under what name, and on which device.
import { LIMITS, ok, type Enrolment, type Failure } from '@tableside/protocol';
import { handOverFault, presenceFault } from '../../identity/holders.ts';
import { distinctName, readAlike } from '../../identity/names.ts';
import { isGood } from '../../identity/passes.ts';
import { hasAsked, placeAnswered } from '../../identity/requests.ts';
import { disguiseFault } from './decide-visits.ts';
import type { Decision, Facts } from './decision.ts';
import { friendlyName, isFriendly } from './friendly-names.ts';
import { refuse } from './refusals.ts';
import { regularAmong } from './season.ts';
import {
  findEntrant,
  holderOf,
  isFinished,
  publicNameOf,
  type EntrantState,
  type TournamentState,
} from './state.ts';

/** Anyone can enter, withdraw or ask for a place, and each stays in the log. This many of either are taken. */
const MOST_EVER = 4 * LIMITS.entrants;
const FULL = refuse('tournament-full', { limit: LIMITS.entrants });

const isFull = ({ entrants }: TournamentState): boolean =>
  entrants.filter(({ status }) => status !== 'withdrawn').length >= LIMITS.entrants;

/** It keeps clear of the names that people had in earlier events, since they get those back. */
function newName({ state, nameParts, random }: Facts): string {
  const taken = [...state.entrants, ...state.season.regulars].map(({ name }) => name);
  return friendlyName(nameParts, taken, random);
}

/**
 * There is nothing to do if the token is in use already, since then this is a retry. `holders` are all the places that
 * the person has, in this tournament and in others.
 */
export function enter(
  facts: Facts,
  { bot = false, ...asked }: Enrolment,
  tokenHash: string,
  holders: string[],
): Decision {
  const { state, newId } = facts;
  if (holderOf(state, tokenHash)) return ok(null);
  const regular = regularAmong(state, holders);
  const given = (): string =>
    regular && isFriendly(facts.nameParts, regular.name) ? regular.name : newName(facts);
  const name = state.friendlyNames ? given() : asked.name;
  if (name === undefined) return refuse('name-needed');
  if (isFinished(state)) return refuse('tournament-over');
  if (isFull(state) || state.entrants.length >= MOST_EVER) return FULL;
  const fault = disguiseFault(state, holders);
  if (fault) return fault;
  const taken = state.entrants.map((entrant) => entrant.name);
  return ok({
    type: 'entered',
    entrant: newId(),
    name: distinctName(name, taken),
    bot,
    tokenHash,
    waits: state.approval,
    ...(regular && { regular: regular.id }),
  });
}

export function admit({ state }: Facts, { id, status }: EntrantState): Decision {
  if (status === 'in') return ok(null);
  if (status === 'waiting') return ok({ type: 'admitted', entrant: id });
  return isFull(state) ? FULL : ok({ type: 'admitted', entrant: id, spreads: true });
}

export const withdraw = ({ id, status }: EntrantState): Decision =>
  ok(status === 'withdrawn' ? null : { type: 'withdrawn', entrant: id, spreads: true });

export const mute = ({ id, muted: before }: EntrantState, muted: boolean): Decision =>
  ok(muted === !!before ? null : { type: 'muted', entrant: id, muted });

/** Without a name, they are given a friendly one. */
export function rename(
  facts: Facts,
  { id, name: before }: Pick<EntrantState, 'id' | 'name'>,
  name = newName(facts),
): Decision {
  if (name === before) return ok(null);
  const isTaken = facts.state.entrants.some((other) => other.id !== id && readAlike(other.name, name));
  return isTaken ? refuse('name-taken', { name }) : ok({ type: 'renamed', entrant: id, name, spreads: true });
}

function absenceFault({ state, isPresent, awayMs }: Facts, id: string): Failure | undefined {
  const entrant = findEntrant(state, id);
  return entrant ? handOverFault(entrant.name, isPresent(id), awayMs(id)) : refuse('no-such-entrant');
}

/** Somebody who has lost their token asks for their place back. */
export function requestPlace(facts: Facts, id: string, tokenHash: string): Decision {
  const { state } = facts;
  if (hasAsked(state.requests, state.entrants, tokenHash)) return ok(null);
  if (isFinished(state)) return refuse('tournament-over');
  if (state.requested >= MOST_EVER) return refuse('too-many-requests');
  const entrant = findEntrant(state, id);
  if (!entrant) return refuse('no-such-entrant');
  return (
    presenceFault(publicNameOf(entrant), facts.isPresent(id)) ??
    ok({ type: 'place-requested', entrant: id, tokenHash })
  );
}

export function answerRequest(facts: Facts, answer: { request: string; granted: boolean }): Decision {
  const entrant = placeAnswered(facts.state.requests, answer, (id) => absenceFault(facts, id));
  return entrant.ok
    ? ok({ type: 'request-answered', entrant: entrant.value, granted: answer.granted })
    : entrant;
}

/** Trades a pass for another token of the organiser's. */
export function claim(facts: Facts, passHash: string, tokenHash: string): Decision {
  const { organisers, pass } = facts.state;
  if (organisers.includes(tokenHash)) return ok(null);
  return isGood(pass, passHash, facts)
    ? ok({ type: 'pass-claimed', tokenHash })
    : refuse('organiser-pass-spent');
}

/** By the operator's link, this token becomes the organiser's only one. */
export const handOver = ({ state }: Facts, tokenHash: string): Decision =>
  ok(state.organisers.includes(tokenHash) ? null : { type: 'handed-over', tokenHash });
