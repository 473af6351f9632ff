import type { Seat } from '@tableside/rules/basics';
import type { Prompt, Ranking, Voice } from '../games/contract.ts';
import { text } from './text.ts';

export const verdictOf = (winners: Seat[], voice: Voice): Prompt => ({
  says: text.verdict(winners.map(voice.name), winners[0] === voice.seat),
  mine: false,
});

/** Winners come first. Below them, equal scores share a place. */
export function placed(
  rows: Ranking['rows'],
  winners: Seat[],
): (Ranking['rows'][number] & { place: number; won: boolean })[] {
  const marked = rows
    .map((row) => ({ ...row, won: winners.includes(row.seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won));
  return marked.map((row) => ({
    ...row,
    place: marked.findIndex(({ won, score }) => won === row.won && score === row.score) + 1,
  }));
}
