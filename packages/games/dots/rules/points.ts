import type { Rules } from './model.ts';

const LOSS_POINTS = 10;

/**
 * What each loser of a game scores, given how many numbers its winner added (D6). From version 2, a loss at Hunt is
 * always worse than the win (H4).
 */
export const lossPoints = (rulesVersion: number, rules: Rules, added: number): number =>
  rules === 'hunt' && rulesVersion >= 2 ? Math.max(LOSS_POINTS, added + 1) : LOSS_POINTS;
