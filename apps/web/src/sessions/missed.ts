import type { ChatLine } from '@tableside/protocol';

/** The lines of a chat that an earlier copy of it lacks. */
export function missed(before: ChatLine[], after: ChatLine[]): ChatLine[] {
  const known = new Set(before.map((line) => JSON.stringify(line)));
  return after.filter((line) => !known.has(JSON.stringify(line)));
}
