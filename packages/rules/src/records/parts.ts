// Who played how much of a seat. A seat changes hands when someone leaves, and a bot may cover for whoever holds it.
import { best, sum } from '../lists.ts';

export interface Part {
  name: string;
  bot: boolean;
  /** The moves that they made themselves. */
  moves: number;
  /** The moves that a bot made while it covered for them. */
  covered: number;
}

export const movesOf = (parts: Part[]): number => sum(parts.map(({ moves, covered }) => moves + covered));

/** Whether there is more to say of a seat than its player's name. */
export const isShared = (parts: Part[]): boolean =>
  parts.length > 1 || parts.some(({ covered }) => covered > 0);

/** A seat's result is that of whoever made at least half of its moves themselves, if anyone did. */
export function creditedOf<Holder extends Part>(parts: Holder[]): Holder | undefined {
  const [most] = best(parts, ({ moves }) => moves);
  return most && most.moves * 2 >= movesOf(parts) ? most : undefined;
}
