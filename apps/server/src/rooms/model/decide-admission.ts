// Who may become a member, take over a seat, or connect.
import { LIMITS, ok, type Failure, type Join } from '@tableside/protocol';
import { presenceFault } from '../../identity/holders.ts';
import { distinctName } from '../../identity/names.ts';
import { isGood } from '../../identity/passes.ts';
import { hasAsked } from '../../identity/requests.ts';
import { seatFault } from './decide-seats.ts';
import { isPresent, memberIdFrom, NOTHING_TO_DO, ownerFault, type Decision, type Facts } from './decision.ts';
import { visitorFault } from './conduct.ts';
import { countSpectators, isOccupied } from './presence.ts';
import { refuse } from './refusals.ts';
import { findMember, holderOf, isBot, type Member, type RoomData } from './state.ts';

const HOUR_MS = 3_600_000;
const CROWDED = refuse('room-crowded', { limit: LIMITS.spectators });

/** Why a private room keeps someone out. They show the hash of its invite, or of a member's token. */
export function privacyFault(room: RoomData, shown: string | undefined): Failure | undefined {
  if (!room.invite || (shown !== undefined && (shown === room.invite.hash || holderOf(room, shown))))
    return undefined;
  return refuse('room-private');
}

export const barFault = ({ barred }: RoomData, tokenHash: string): Failure | undefined =>
  barred.some((removed) => removed.tokenHash === tokenHash) ? refuse('removed') : undefined;

/** There is nothing to do if the token is in use already, since then this is a retry. */
export function decideJoin(
  facts: Facts,
  { name, role, bot, entrant }: Join & { entrant?: Pick<Member, 'id' | 'name'> },
  tokenHash: string,
  inviteHash?: string,
): Decision {
  const { state, presence, nonce } = facts;
  const { locked, members, seats, host, owner } = state.room;
  if (holderOf(state.room, tokenHash)) return NOTHING_TO_DO;
  const fault =
    privacyFault(state.room, inviteHash) ?? barFault(state.room, tokenHash) ?? visitorFault(state.room);
  if (fault) return fault;
  if (locked) return refuse('room-locked');
  if (entrant && findMember(state.room, entrant.id)) return refuse('already-seated', { name: entrant.name });
  const seated = role !== 'spectator' && !seatFault(facts);
  // At the limit, the earliest spectator who has gone gives up their place.
  const crowded = !seated && members.length - seats.length >= LIMITS.spectators;
  const hasGone = ({ id }: Member): boolean =>
    ![host, owner, ...seats].includes(id) && !presence.members.has(id);
  const evicts = crowded && facts.knowsPresence ? members.find(hasGone)?.id : undefined;
  if (crowded && !evicts) return CROWDED;
  const taken = members.map((member) => member.name);
  const person = {
    id: entrant?.id ?? memberIdFrom(nonce),
    name: entrant?.name ?? distinctName(name, taken),
    tokenHash,
    ...(bot && { program: true }),
  };
  return ok({ type: 'joined', person, seated, evicts });
}

/** Trades a pass for a new token. As with a join, a retry does nothing. */
export function decideClaim(facts: Facts, passHash: string, tokenHash: string): Decision {
  const { state } = facts;
  if (holderOf(state.room, tokenHash)) return NOTHING_TO_DO;
  const member = state.room.members.find(({ pass }) => isGood(pass, passHash, facts));
  if (!member) return refuse('pass-spent');
  // Someone else may have made the pass before this member came to own the room.
  const fault = member.pass?.own ? undefined : ownerFault(facts, undefined, member);
  if (fault) return fault;
  const inTheWay = member.pass?.own ? false : isPresent(facts, member.id);
  if (inTheWay) return refuse('back-in-seat', { name: member.name });
  return presenceFault(member.name, inTheWay) ?? ok({ type: 'pass-claimed', member: member.id, tokenHash });
}

/** By the operator's link, this token becomes the owner's. */
export function decideHandOver({ state: { room } }: Facts, tokenHash: string): Decision {
  if (room.tournament) return refuse('organiser-decides');
  return holderOf(room, tokenHash)
    ? NOTHING_TO_DO
    : ok({ type: 'pass-claimed', member: room.owner, tokenHash });
}

function pesteringFault({ name, requestedAt = [] }: Member, now: number): Failure | undefined {
  const recent = requestedAt.filter((at) => now - at < HOUR_MS);
  return recent.length >= LIMITS.requestsPerSeat ? refuse('asked-enough', { name }) : undefined;
}

/** Somebody who has lost their token asks to be a member again. A locked room takes that, since nobody new comes in. */
export function decideRequest(facts: Facts, id: string, tokenHash: string, inviteHash?: string): Decision {
  const { room } = facts.state;
  if (hasAsked(room.requests, room.members, tokenHash)) return NOTHING_TO_DO;
  const fault = privacyFault(room, inviteHash) ?? barFault(room, tokenHash);
  if (fault) return fault;
  if (room.tournament) return refuse('organiser-decides');
  const member = findMember(room, id);
  if (!member) return refuse('no-such-member');
  if (isBot(member)) return refuse('bot-has-no-device');
  return (
    presenceFault(member.name, facts.presence.members.has(id)) ??
    ownerFault(facts, undefined, member) ??
    pesteringFault(member, facts.now) ??
    ok({ type: 'seat-requested', member: id, tokenHash })
  );
}

/** Why there is no room for one more connection of a member who has this many, or of an anonymous spectator. */
export function connectionFault(
  { state, presence }: Pick<Facts, 'state' | 'presence'>,
  member: string | undefined,
  count: number,
): Failure | undefined {
  const { seats } = state.room;
  if (member !== undefined) {
    if (count >= LIMITS.connectionsPerMember) return refuse('too-many-tabs', { count });
    if (seats.includes(member) || presence.members.has(member)) return undefined;
  }
  return countSpectators(presence, seats) >= LIMITS.spectators ? CROWDED : undefined;
}

/** A timer that nobody was there to watch starts afresh as the first member returns, so an outage costs no turn. */
export const needsWaking = ({ state, presence }: Pick<Facts, 'state' | 'presence'>): boolean =>
  !isOccupied(presence) && state.timer !== null && !state.room.paused;
