// How a person comes to hold a token for a room, and is known by it afterwards.
import { ok, type Claim, type Failure, type Join, type Result, type SeatRequest } from '@tableside/protocol';
import { requestIdOf } from '../identity/requests.ts';
import { grant } from '../identity/tokens.ts';
import { digest } from '../platform/secrets.ts';
import type { Identity } from './live/connection.ts';
import type { LiveRoom } from './live/live-room.ts';
import {
  barFault,
  decideClaim,
  decideHandOver,
  decideJoin,
  decideRequest,
  privacyFault,
} from './model/decide-admission.ts';
import type { Decision, Facts } from './model/decision.ts';
import { refuse } from './model/refusals.ts';
import { holderOf, seatOf } from './model/state.ts';

export interface Membership {
  token: string;
  seat: number | null;
}

/** `inviteHash` stands for whatever was shown to get into a private room. */
export type Keyed<Body> = Body & { key: string; inviteHash?: string };

/** Grants a token, and says which seat goes with it. */
async function admit(
  live: LiveRoom,
  key: string,
  decide: (facts: Facts, tokenHash: string) => Decision,
): Promise<Result<Membership>> {
  const granted = await grant(live, key, decide);
  if (!granted.ok) return granted;
  const { token, tokenHash } = granted.value;
  const { room } = live.state;
  return ok({ token, seat: seatOf(room, holderOf(room, tokenHash)?.id) });
}

/** At a tournament's table, an `entrant` keeps their id and their name. */
export const join = (
  live: LiveRoom,
  request: Keyed<Join>,
  entrant?: { id: string; name: string },
): Promise<Result<Membership>> =>
  admit(live, `join:${request.key}`, (facts, tokenHash) =>
    decideJoin(facts, { ...request, entrant }, tokenHash, request.inviteHash),
  );

export function claim(live: LiveRoom, { pass, key }: Keyed<Claim>): Promise<Result<Membership>> {
  const passHash = digest(pass);
  return admit(live, `claim:${passHash}:${key}`, (facts, tokenHash) =>
    decideClaim(facts, passHash, tokenHash),
  );
}

/** For the operator's pass, once it has been spent. */
export const handOver = (live: LiveRoom, { pass, key }: Keyed<Claim>): Promise<Result<Membership>> =>
  admit(live, `claim:${digest(pass)}:${key}`, decideHandOver);

/** `charge` is called only for a request that would reach the host, and may refuse it. */
export async function requestSeat(
  live: LiveRoom,
  { member, key, inviteHash }: Keyed<SeatRequest>,
  charge?: () => Failure | undefined,
): Promise<Result<{ token: string; request: string }>> {
  const granted = await grant(live, `request:${member}:${key}`, (facts, tokenHash) => {
    const decision = decideRequest(facts, member, tokenHash, inviteHash);
    return decision.ok && decision.value ? (charge?.() ?? decision) : decision;
  });
  return granted.ok ? ok({ token: granted.value.token, request: requestIdOf(granted.value) }) : granted;
}

/** Whose token this is. No token is an anonymous spectator's, who needs an invite if the room is private. */
export async function identify(
  live: LiveRoom,
  tokenHash: string | undefined,
  inviteHash?: string,
): Promise<Result<Identity | null>> {
  const read = await live.look();
  const { room } = live.state;
  const uninvited = privacyFault(room, inviteHash);
  // If the store cannot be read, a spectator is shown the room as this server last knew it.
  if (tokenHash === undefined) return uninvited ?? ok(null);
  if (!read.ok) return read;
  const member = holderOf(room, tokenHash);
  if (member) return ok({ member: member.id, tokenHash });
  return barFault(room, tokenHash) ?? uninvited ?? refuse('unknown-token');
}
