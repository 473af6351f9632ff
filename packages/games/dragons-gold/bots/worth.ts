import { sum } from '@tableside/rules';
import {
  countOf,
  FULL_BAG,
  GEMS,
  hasDiamond,
  majorityPoints,
  minus,
  plus,
  surePoints,
  totalOf,
  type Stones,
  type View,
} from '../rules/index.ts';

/** How a bot values a change to its own hoard. */
export type Appraisal = (gained: Stones, lost?: Stones) => number;

/** A hoard's likely final score: its sure points, and each majority by its chance of holding. */
export function prospects(hoard: Stones, players: number): number {
  const sure = totalOf(surePoints(hoard));
  if (hasDiamond(hoard)) return sure;
  const chances = GEMS.map((gem) => {
    const needed = countOf(FULL_BAG, gem) * (0.25 + 0.8 / players);
    return Math.min(1, countOf(hoard, gem) / needed) ** 1.3;
  });
  const towardsSet = GEMS.filter((gem) => countOf(hoard, gem) > 0).length * 0.4;
  return sure + sum(chances) * majorityPoints(players) * 0.9 + towardsSet;
}

export function appraisalOf(held: Stones, players: number): Appraisal {
  const now = prospects(held, players);
  return (gained, lost = {}) => prospects(plus(minus(held, lost), gained), players) - now;
}

export const appraiser = ({ hoard, players }: View): Appraisal => appraisalOf(hoard ?? {}, players.length);
