import type { ChatLine } from '@tableside/protocol';

const keyOf = ({ member, at, text }: ChatLine): string => [member, at, text].join();

/** The lines of a chat that an earlier copy of it lacks. A line is the same under its writer's new name. */
export function missed(before: ChatLine[], after: ChatLine[]): ChatLine[] {
  const known = new Set(before.map(keyOf));
  return after.filter((line) => !known.has(keyOf(line)));
}
