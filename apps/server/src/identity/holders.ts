import { LIMITS, type Failure } from '@tableside/protocol';
import { refuse } from './refusals.ts';

/** A member, an entrant, or a request to become one. A bot has no token. */
export interface Holder {
  tokenHash: string | null;
}

export const holderAmong = <One extends Holder>(
  holders: readonly One[],
  tokenHash: string | undefined,
): One | undefined => holders.find((holder) => holder.tokenHash === tokenHash);

/**
 * Why nobody else may have this person's place, from which they could see the person's secrets.
 * `present` is unknown while the other servers cannot be heard.
 */
export function presenceFault(name: string, present: boolean | undefined): Failure | undefined {
  if (present === undefined) return refuse('presence-unknown', { name });
  return present ? refuse('still-here', { name }) : undefined;
}

/** The same for actually giving the place away, which waits a while longer. A reload is not an absence. */
export const handOverFault = (
  name: string,
  present: boolean | undefined,
  awayMs: number,
): Failure | undefined =>
  presenceFault(name, present) ?? (awayMs < LIMITS.coverAfterMs ? refuse('just-left', { name }) : undefined);

/** The hashes that a log knew before an entry, and no longer does. */
export function releasedBetween(before: readonly Holder[], after: readonly Holder[]): string[] {
  const kept = new Set(after.map(({ tokenHash }) => tokenHash));
  return before.flatMap(({ tokenHash }) => (tokenHash === null || kept.has(tokenHash) ? [] : tokenHash));
}
