// Those who come to a table where they have no seat.
import { ok, type Failure } from '@tableside/protocol';
import { refuse } from '../../rooms/model/refusals.ts';
import type { Decision, Facts } from './decision.ts';
import { knownAt, type EntrantState, type TournamentState } from './state.ts';

export const entrantAmong = ({ entrants }: TournamentState, holders: string[]): EntrantState | undefined =>
  entrants.find(({ tokenHash }) => holders.includes(tokenHash));

/** Why a person who holds these places may not come in under another name, as an entrant or at a table. */
export function disguiseFault({ entrants }: TournamentState, holders: string[]): Failure | undefined {
  const own = entrants.filter(({ tokenHash }) => holders.includes(tokenHash));
  if (own.some(({ status }) => status === 'withdrawn')) return refuse('out-of-tournament');
  return own.some(({ muted }) => muted) ? refuse('muted-by-organiser') : undefined;
}

export function visit({ state }: Facts, room: string, holders: string[]): Decision {
  const fault = disguiseFault(state, holders);
  if (fault) return fault;
  if (state.mutedVisitors.some((hash) => holders.includes(hash))) return refuse('muted-by-organiser');
  const entrant = entrantAmong(state, holders);
  if (!entrant) return ok(null);
  if (!state.visitors || entrant.unapproved) return refuse('visitors-watch');
  const table = state.tables.flat().find((each) => each.room === room);
  return ok(
    table && !knownAt(table).includes(entrant.id) ? { type: 'visited', room, entrant: entrant.id } : null,
  );
}

/** A visitor who is muted at one table can take a name at no other. */
export const muteVisitor = ({ state }: Facts, tokenHash: string, muted: boolean): Decision =>
  ok(state.mutedVisitors.includes(tokenHash) === muted ? null : { type: 'visitor-muted', tokenHash, muted });
