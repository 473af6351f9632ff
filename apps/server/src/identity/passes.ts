// A pass is the secret in a one-time link. Whoever opens the link trades it for a token.
import { LIMITS } from '@tableside/protocol';

export interface Pass {
  hash: string;
  expires: number;
}

export const passIssued = (hash: string, at: number): Pass => ({ hash, expires: at + LIMITS.passLifeMs });

export const isGood = (pass: Pass | null, shownHash: string, now: number): boolean =>
  pass?.hash === shownHash && pass.expires > now;
