/** No 0/O, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V, and no A, E or F, without which it is hard to spell anything rude. */
export const CODE_ALPHABET = 'CDHJKMNPQRTWXY3479';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** A code as someone typed it, in any case and with stray spaces or dashes. Nothing if it cannot be one. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
  return CODE.test(code) ? code : undefined;
}
