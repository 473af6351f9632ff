/** Whether a move is the one meant. A field that the pattern leaves out may be anything. */
export function isLike(move: unknown, pattern: unknown): boolean {
  if (!(pattern instanceof Object && move instanceof Object))
    return pattern !== undefined && move === pattern;
  return Object.entries(pattern).every(([field, value]) => isLike(Reflect.get(move, field), value));
}
