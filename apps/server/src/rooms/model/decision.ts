import { ok, type Failure, type Result } from '@tableside/protocol';
import { hashOf, type Game } from '@tableside/rules';
import type { Time } from '../../identity/passes.ts';
import type { RoomEvent } from './events.ts';
import { heardFrom } from './fold-members.ts';
import type { Presence } from './presence.ts';
import { refuse } from './refusals.ts';
import type { Member, RoomState } from './state.ts';

/** An event to append, null if there is nothing to do, or a refusal. */
export type Decision = Result<RoomEvent | null>;

export const NOTHING_TO_DO: Decision = ok(null);

/** All that a decision may look at. */
export interface Facts extends Time {
  state: RoomState;
  presence: Presence;
  /** False while someone who seems away may be connected to a server that this one cannot hear. */
  knowsPresence: boolean;
  catalogue: readonly Game[];
  /** 32 fresh random bytes in hex. A decision uses them for one thing: a secret, an id or a shuffle. */
  readonly nonce: string;
}

/** Unknown for someone who is not connected here, while the other servers cannot be heard. */
export const isPresent = ({ presence, knowsPresence }: Facts, member: string): boolean | undefined =>
  presence.members.has(member) || (knowsPresence ? false : undefined);

/** A command that changes nothing stores nothing, unless it shows that a host who was nudged is there. */
export const noChange = ({ state: { room } }: Facts, { id }: Member): Decision =>
  heardFrom(room, id) === room ? NOTHING_TO_DO : ok({ type: 'here', member: id });

/** For what cannot be undone: someone who is standing in may not do it to the host whom they stand in for. */
export const ownerFault = (
  { state }: Facts,
  actor: Member | undefined,
  { id, name }: Member,
): Failure | undefined =>
  id === state.room.owner && actor?.id !== id ? refuse('owners-own', { name }) : undefined;

export const memberIdFrom = (nonce: string): string => `m${nonce.slice(0, 12)}`;

/** It is hashed, so that an id made from the same nonce tells nothing of it. */
export const inviteFrom = (nonce: string): string => hashOf(nonce).slice(0, 32);
