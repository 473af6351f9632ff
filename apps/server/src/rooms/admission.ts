// How a person comes to hold a token for a room, and is known by it afterwards.
import { ok, type Claim, type Join, type Result } from '@tableside/protocol';
import { digest, tokenFor } from '../secrets.ts';
import type { Identity } from './live/connection.ts';
import type { LiveRoom } from './live/live-room.ts';
import { decideClaim, decideJoin } from './model/decide-admission.ts';
import type { Decision, Facts } from './model/decision.ts';
import { refuse } from './model/refusals.ts';
import { holderOf, seatOf } from './model/state.ts';

export interface Membership {
  token: string;
  seat: number | null;
}

/** Grants the token that goes with this key, so that a retry is given the same one. */
async function grant(
  live: LiveRoom,
  key: string,
  decide: (facts: Facts, tokenHash: string) => Decision,
): Promise<Result<Membership>> {
  const token = tokenFor(live.state.room.salt, key);
  const tokenHash = digest(token);
  const ack = await live.submit((facts) => decide(facts, tokenHash));
  if (!ack.ok) return ack;
  const { room } = live.state;
  return ok({ token, seat: seatOf(room, holderOf(room, tokenHash)?.id) });
}

export const join = (live: LiveRoom, request: Join & { key: string }): Promise<Result<Membership>> =>
  grant(live, `join:${request.key}`, (facts, tokenHash) => decideJoin(facts, request, tokenHash));

export function claim(live: LiveRoom, { pass, key }: Claim & { key: string }): Promise<Result<Membership>> {
  const passHash = digest(pass);
  return grant(live, `claim:${passHash}:${key}`, (facts, tokenHash) =>
    decideClaim(facts, passHash, tokenHash),
  );
}

/** Whose token this is. No token is an anonymous spectator's. */
export async function identify(live: LiveRoom, token: unknown): Promise<Result<Identity | null>> {
  if (token === undefined || token === null || token === '') return ok(null);
  const read = await live.read();
  if (!read.ok) return read;
  const tokenHash = typeof token === 'string' ? digest(token) : '';
  const member = holderOf(live.state.room, tokenHash);
  return member ? ok({ member: member.id, tokenHash }) : refuse('unknown-token');
}
