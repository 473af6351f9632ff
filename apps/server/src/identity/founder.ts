import type { Result } from '@tableside/protocol';
import type { Secrets } from '../platform/secrets.ts';
import { newToken, type Token } from './tokens.ts';

/** Whoever asks for a new room or tournament, with the token that they will hold it by. */
export interface Founder extends Token {
  /** Answers with the code that `begin` gives, or with the code that it gave when they asked the same before. */
  once(begin: () => Promise<Result<string>>): Promise<Result<string>>;
}

/** One whose every request makes another. */
export const newFounder = (secrets: Secrets, token = newToken(secrets)): Founder => ({
  ...token,
  once: (begin) => begin(),
});
