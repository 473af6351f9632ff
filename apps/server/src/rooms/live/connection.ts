import type { Problem, Snapshot, Update } from '@tableside/protocol';
import type { Account } from '../../log/account.ts';

/** The member whose token a connection showed. */
export interface Identity {
  member: string;
  tokenHash: string;
}

/** All that decides what someone is shown of a room. */
export interface Visitor {
  /** Null for an anonymous spectator. */
  readonly identity: Identity | null;
  /** It is a member's, on a screen that others look at too, and is sent only what spectators see. */
  readonly isPublic?: boolean;
}

/** One client's line to a room, whatever carries it. */
export interface Connection extends Visitor {
  /** The hash of what it showed to be let into a private room without a token. */
  readonly inviteHash?: string;
  /** Which forms of update it takes. */
  readonly protocol: 1 | 2;
  readonly account: Account;
  readonly open: boolean;
  snapshot(snapshot: Snapshot): void;
  /** `own` says that this connection's command caused it, and is about to be answered. */
  update(update: Update, own: boolean): void;
  /** Says why, and closes. */
  dismiss(problem: Problem): void;
}
