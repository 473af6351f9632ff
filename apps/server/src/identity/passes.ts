// A pass is the secret in a one-time link. Whoever opens the link trades it for a token.
import { LIMITS } from '@tableside/protocol';

export interface Pass {
  hash: string;
  issuedAt: number;
}

export const isGood = (pass: Pass | null, shownHash: string, now: number): boolean =>
  pass?.hash === shownHash && now - pass.issuedAt < LIMITS.passLifeMs;
