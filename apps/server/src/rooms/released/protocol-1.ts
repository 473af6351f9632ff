// Kept for clients of protocol 1, which is what a client speaks unless it asks for a later one.
import type { RareChanges } from '@tableside/protocol';

interface Client {
  readonly protocol: 1 | 2;
}

/** It cannot start afresh from an update, and is sent a whole snapshot when its role or the match changes. */
export const takesOnlySnapshots = ({ protocol }: Client): boolean => protocol === 1;

/** It is told that a guest has left the list by being sent all the rest of the list, which is dear in a crowd. */
export const isSentAllGuests = ({ protocol }: Client, changes: RareChanges | undefined): boolean =>
  protocol === 1 && changes?.guests !== undefined;
