import { gridOf } from './grid.ts';
import { SEATS, type Result, type Rules } from './model.ts';

const LOSS_POINTS = 10;

/**
 * What each loser of a game scores, given how many numbers its winner added (D6). From version 2, a loss at Hunt is
 * always worse than the win (H4).
 */
export const lossPoints = (rulesVersion: number, rules: Rules, added: number): number =>
  rules === 'hunt' && rulesVersion >= 2 ? Math.max(LOSS_POINTS, added + 1) : LOSS_POINTS;

/** What each seat scores for a finished game. At Warm that is a point for each red dot in its row (W5). */
export function pointsOf({ winner, added, sets }: Result, rules: Rules, rulesVersion: number): number[] {
  if (rules === 'warm') return gridOf(sets, rules).map((row) => row.filter((green) => !green).length);
  return SEATS.map((seat) => (seat === winner ? added : lossPoints(rulesVersion, rules, added)));
}
