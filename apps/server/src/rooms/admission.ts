// How a person comes to hold a token for a room.
import { distinctName, fail, LIMITS, type Claim, type Join, type Result } from '@tableside/protocol';
import { hasFreeSeat } from './decide-seats.ts';
import { forbidden, type Decision, type Situation } from './decision.ts';
import type { Watcher } from './gallery.ts';
import type { LiveRoom } from './room.ts';
import { digest, newMemberId, tokenFor } from './secrets.ts';
import type { Member, Table } from './state.ts';

export interface Membership {
  token: string;
  seat: number | null;
}

export const CROWDED = forbidden(
  `This room already has ${LIMITS.spectators} spectators, which is the most it can hold.`,
);

const holderOf = ({ members }: Table, tokenHash: string): Member | undefined =>
  members.find((member) => member.tokenHash === tokenHash);

/** Grants the token that goes with this key, unless an earlier try already did. */
async function grant(
  room: LiveRoom,
  key: string,
  decide: (situation: Situation, tokenHash: string) => Decision,
): Promise<Result<Membership>> {
  const token = tokenFor(room.state.table.salt, key);
  const tokenHash = digest(token);
  const ack = await room.submit((situation) =>
    holderOf(situation.state.table, tokenHash) ? undefined : decide(situation, tokenHash),
  );
  if (!ack.ok) return ack;
  const { table } = room.state;
  const seat = table.seats.indexOf(holderOf(table, tokenHash)?.id ?? '');
  return { ok: true, value: { token, seat: seat < 0 ? null : seat } };
}

export function join(
  room: LiveRoom,
  { name, role, key }: Join & { key: string },
): Promise<Result<Membership>> {
  return grant(room, `join:${key}`, (situation, tokenHash) => {
    const { locked, members, seats, host } = situation.state.table;
    if (locked) return forbidden('The host has locked this room.');
    const seated = role !== 'spectator' && hasFreeSeat(situation);
    // At the limit, the earliest spectator who has gone gives up their place.
    const crowded = !seated && members.length - seats.length >= LIMITS.spectators;
    const gone = ({ id }: Member): boolean =>
      id !== host && !seats.includes(id) && !situation.presence.has(id);
    const evicts = crowded ? members.find(gone)?.id : undefined;
    if (crowded && !evicts) return CROWDED;
    const taken = members.map((member) => member.name);
    const person = {
      id: newMemberId(situation.services.secrets),
      name: distinctName(name, taken),
      tokenHash,
    };
    return { type: 'joined', person, seated, evicts };
  });
}

export function claim(room: LiveRoom, { pass, key }: Claim & { key: string }): Promise<Result<Membership>> {
  const passHash = digest(pass);
  return grant(room, `claim:${passHash}:${key}`, ({ state, now, presence }, tokenHash) => {
    const member = state.table.members.find(
      (other) => other.pass?.hash === passHash && other.pass.expires > now,
    );
    if (!member)
      return fail('unauthorized', 'This seat link has been used or has expired. Ask for a new one.');
    if (!member.pass?.own && presence.has(member.id))
      return forbidden(`${member.name} is back in their seat.`);
    return { type: 'pass-claimed', member: member.id, tokenHash };
  });
}

/** Whose token this is. No token is an anonymous spectator's. */
export async function identify(room: LiveRoom, token: unknown): Promise<Result<Watcher['identity']>> {
  if (token === undefined || token === null || token === '') return { ok: true, value: null };
  const tokenHash = typeof token === 'string' ? digest(token) : '';
  let member: Member | undefined;
  const ack = await room.submit(({ state }) => {
    member = holderOf(state.table, tokenHash);
    return member ? undefined : fail('unauthorized', 'That token does not belong to anyone in this room.');
  });
  return ack.ok ? { ok: true, value: member ? { member: member.id, tokenHash } : null } : ack;
}
