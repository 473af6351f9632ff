import type { Seat } from '@tableside/rules';
import { LIMITS } from './limits.ts';
import { withListChange, type ListChange } from './list-change.ts';
import { patched, type Patch } from './patch.ts';
import type { Ack, Problem } from './problem.ts';
import type { Command } from './schemas.ts';
import type { ChatLine, Countdown, LogLine, Person, Snapshot } from './snapshot.ts';

/** The newest `protocol` that a client can ask for. One that names none gets the forms of 1. */
export const PROTOCOL = 2;

/** The parts of a snapshot that few moves change. Each is present only if it did. */
export interface RareChanges {
  room?: Patch;
  clock?: Countdown | null;
  winners?: Seat[] | null;
  /** New lines only. */
  chat?: ChatLine[];
  /** Protocol 2. It is applied to `room.guests` before the patch in `room`. */
  guests?: ListChange<Person>;
  /** Protocol 2, in place of a new snapshot: the viewer's role or the match is another, and these start afresh. */
  afresh?: Pick<Snapshot, 'member' | 'seat' | 'host' | 'revision'> & Partial<Pick<Snapshot, 'log'>>;
}

/** One change to a snapshot. It is a tuple because one goes to every viewer on every move. */
export type Update = [revision: number, phase: number, view: Patch, log: LogLine[], rare?: RareChanges];

export const keepLast = <T>(kept: T[], added: readonly T[], limit: number): T[] =>
  added.length === 0 ? kept : [...kept, ...added].slice(-limit);

export function updated(snapshot: Snapshot, [revision, phase, view, log, rare = {}]: Update): Snapshot {
  const { room, guests, afresh, chat = [], ...replaced } = rare;
  const before = guests
    ? { ...snapshot.room, guests: withListChange(snapshot.room.guests, guests) }
    : snapshot.room;
  return {
    ...snapshot,
    ...replaced,
    revision,
    phase,
    room: patched(before, room),
    view: patched(snapshot.view, view),
    log: keepLast(snapshot.log, log, LIMITS.logKept),
    chat: keepLast(snapshot.chat, chat, LIMITS.chatKept),
    ...afresh,
  };
}

export interface ServerEvents {
  snapshot(snapshot: Snapshot): void;
  /** An update. */
  u(...update: Update): void;
  /** Sent before the server closes a connection that should not be opened again. */
  dismissed(problem: Problem): void;
}

export interface ClientEvents {
  sync(reply: (snapshot: Snapshot) => void): void;
  /** Whether anyone has this page in sight. A connection starts out as if someone had. */
  looking(isLooking: boolean): void;
  /** With `updatesInAcks` in the handshake, the sender's own update comes with the acknowledgement. */
  command(command: Command, reply: (ack: Ack, ...update: Update | []) => void): void;
}
