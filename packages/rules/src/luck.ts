import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256 of UTF-8 text, in hex. */
export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** The server commits to its secret before it sees the players' entropy, so neither side chooses the seed. */
export const seedOf = (secret: string, entropy: readonly string[]): string =>
  hashOf([secret, ...entropy].join(':'));
