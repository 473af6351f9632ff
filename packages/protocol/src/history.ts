import { creditedOf, movesOf, type Seat } from '@tableside/rules';
import type { MemberPart, PastMatch } from './snapshot.ts';

/** One player's line in the history of a match. A seat that changed hands has several. */
export interface Standing extends MemberPart {
  seat: Seat;
  place: number | undefined;
  score: number | undefined;
  /** How much of the seat they played themselves, from 0 to 1. */
  share: number;
  /** Whether the seat's result counts as theirs. */
  credited: boolean;
  won: boolean;
}

/** Everyone who held a seat in a match, best place first. */
export function standingsOf({ players, parts, places, result }: PastMatch): Standing[] {
  const lines = players.flatMap((player, seat) => {
    const holders = parts?.[seat] ?? [{ ...player, moves: 0, covered: 0 }];
    return holders.map((part) => {
      const credited = part === creditedOf(holders);
      return {
        ...part,
        seat,
        place: places?.[seat],
        score: result?.scores[seat],
        share: movesOf(holders) === 0 ? Number(credited) : part.moves / movesOf(holders),
        credited,
        won: credited && !!result?.winners.includes(seat),
      };
    });
  });
  return lines.sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
}

/** A match that starts this long after the one before it begins another evening. No time zone comes into it. */
export const EVENING_GAP_MS = 6 * 3_600_000;

export function eveningsOf(history: PastMatch[]): PastMatch[][] {
  const evenings: PastMatch[][] = [];
  for (const [index, past] of history.entries()) {
    const gap = past.startedAt - (history[index - 1]?.startedAt ?? -Infinity);
    if (gap >= EVENING_GAP_MS) evenings.push([]);
    evenings.at(-1)?.push(past);
  }
  return evenings;
}
