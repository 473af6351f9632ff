import { createHash, randomBytes } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '@tableside/protocol';
import { Random, range } from '@tableside/rules';

/** Where a server's own randomness comes from. Tests pass in a seeded one. */
export interface Secrets {
  /** Random bytes in hex. */
  hex(bytes: number): string;
  /** For room codes. */
  random: Random;
}

export const systemSecrets: Secrets = {
  hex: (bytes) => randomBytes(bytes).toString('hex'),
  random: new Random(() => randomBytes(4).readUInt32BE()),
};

export const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

export const newCode = ({ random }: Secrets, length = CODE_LENGTH): string =>
  range(length)
    .map(() => CODE_ALPHABET.charAt(random.below(CODE_ALPHABET.length)))
    .join('');
