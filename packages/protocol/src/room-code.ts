/** No 0/O, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V, and no A, E or F, without which it is hard to spell anything rude. */
export const CODE_ALPHABET = 'CDHJKMNPQRTWXY3479';
export const CODE_LENGTH = 6;

/** Spaces and dashes, and what the hyphen key gives on a Japanese keyboard. */
export const CODE_GAP = String.raw`\s\p{Pd}\u2212\u30fc`;

const STRAY = new RegExp(String.raw`[${CODE_GAP}\p{Cf}]`, 'gu');
const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** People type a code in any case, and with stray spaces or dashes. */
export const tidyCode = (typed: string): string => typed.normalize('NFKC').replace(STRAY, '').toUpperCase();

/** A room's code as someone typed it. Nothing if it cannot be one. */
export function readCode(typed: string): string | undefined {
  const code = tidyCode(typed);
  return CODE.test(code) ? code : undefined;
}
