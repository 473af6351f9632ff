import { game } from './rules/game.ts';

export const versions = [game];
export { bots } from './bots/bots.ts';
export { redeal } from './rules/redeal.ts';
