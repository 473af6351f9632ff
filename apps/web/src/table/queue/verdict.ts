import { namesOf, who, type Ranking, type Voice } from '@tableside/kit';
import type { Seat } from '@tableside/rules';
import { t } from '../../words/table.ts';

export function verdictOf(winners: Seat[], voice: Voice): string {
  const [first] = winners;
  if (first === undefined) return t('verdict.none');
  return winners.length > 1
    ? t('verdict.shared', { names: namesOf(voice, winners) })
    : t('verdict.one', who(voice, first));
}

/** Winners come first. Below them, equal scores share a place unless the game's own `places` say otherwise. */
export function placed(
  rows: Ranking['rows'],
  winners: Seat[],
  places?: number[],
): (Ranking['rows'][number] & { place: number; won: boolean })[] {
  const marked = rows
    .map((row) => ({ ...row, won: winners.includes(row.seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won));
  return marked
    .map((row) => ({
      ...row,
      place:
        places?.[row.seat] ??
        marked.findIndex(({ won, score }) => won === row.won && score === row.score) + 1,
    }))
    .sort((a, b) => a.place - b.place);
}
