import { best, type Seat } from '@tableside/rules';

/** Those with the highest of these scores. Nobody leads while all are level. */
export function leadersOf(scores: number[]): Seat[] {
  const leaders = best([...scores.keys()], (seat) => scores[seat] ?? 0);
  return leaders.length < scores.length ? leaders : [];
}
