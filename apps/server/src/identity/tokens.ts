// A token is the secret by which a client shows who it is. Only its hash is ever stored.
import { createHmac } from 'node:crypto';
import { ok, type Ack, type Result } from '@tableside/protocol';
import { digest, type Secrets } from '../platform/secrets.ts';

export interface Token {
  token: string;
  tokenHash: string;
}

const withHash = (token: string): Token => ({ token, tokenHash: digest(token) });

/** For whoever creates a room or a tournament. */
export const newToken = (secrets: Secrets): Token => withHash(secrets.hex(32));

/** The same for the same `purpose`. It tells nothing of the secret, or of the token for another purpose. */
export const derivedToken = (secret: string, purpose: string): Token =>
  withHash(createHmac('sha256', secret).update(purpose).digest('base64url'));

/** A room or a tournament. */
interface Issuer<Facts, Decision> {
  /** Keeps the tokens that are derived from a key unguessable. */
  readonly salt: string;
  submit(decide: (facts: Facts) => Decision): Promise<Ack>;
}

/**
 * Gives out a token, if `decide` accepts it. The same `key` always gives the same token, so a request can be made again
 * when its answer was lost. Browsers keep their keys, so the way that a caller builds one must never change.
 */
export async function grant<Facts, Decision>(
  issuer: Issuer<Facts, Decision>,
  key: string,
  decide: (facts: Facts, tokenHash: string) => Decision,
): Promise<Result<Token>> {
  const granted = derivedToken(issuer.salt, key);
  const ack = await issuer.submit((facts) => decide(facts, granted.tokenHash));
  return ack.ok ? ok(granted) : ack;
}
