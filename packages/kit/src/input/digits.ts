export const isDigit = (character: string): boolean => /^\p{Nd}$/u.test(character);

/** Unicode keeps each script's digits together, in order from its zero. */
function valueOf(digit: string): number {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (isDigit(String.fromCodePoint(zero - 1))) zero -= 1;
  return (point - zero) % 10;
}

/** A whole number in the digits of any script. Nothing if the text holds anything else. */
export function readNumber(typed: string): number | undefined {
  const digits = [...typed.replace(/\p{Cf}/gu, '').trim()];
  if (digits.length === 0 || !digits.every(isDigit)) return undefined;
  return digits.reduce((number, digit) => number * 10 + valueOf(digit), 0);
}
