// A pass is the secret in a one-time link. Whoever opens the link trades it for a token.
import { LIMITS } from '@tableside/protocol';

export interface Pass {
  hash: string;
  issuedAt: number;
}

export interface Time {
  now: number;
  sleptSince(moment: number): number;
}

/** Unlike a player's time, a link runs out while the server sleeps. */
export const isGood = (pass: Pass | null, shownHash: string, { now, sleptSince }: Time): boolean =>
  pass?.hash === shownHash && now - pass.issuedAt + sleptSince(pass.issuedAt) < LIMITS.passLifeMs;
