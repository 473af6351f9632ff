import type { Ranking } from '@tableside/kit';
import { placesOf, scoreOf, type View } from '../rules/index.ts';
import { t } from './text.ts';

export function ranking({ tallies }: View): Ranking {
  const rows = tallies
    .map((tally, seat) => ({ seat, score: scoreOf(tally), animals: tally.flown.length }))
    .sort((a, b) => b.score - a.score || b.animals - a.animals);
  const [first, second] = rows;
  const wasBroken = first?.score === second?.score && first?.animals !== second?.animals;
  return {
    rows,
    places: placesOf(tallies),
    rule: t('rule'),
    tieBreak: wasBroken ? t('tieBreak') : undefined,
  };
}
