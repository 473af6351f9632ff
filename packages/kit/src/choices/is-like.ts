/** Whether a move is the one meant. A field that the pattern leaves out may be anything. */
export const isLike = (move: unknown, pattern: unknown): boolean =>
  pattern !== undefined &&
  JSON.stringify(move) ===
    JSON.stringify(typeof pattern === 'object' ? { ...(move as object), ...pattern } : pattern);
