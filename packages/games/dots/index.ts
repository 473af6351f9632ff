import { dots, dotsV1 } from './rules/game.ts';

export { bots } from './bots/bots.ts';
export { redeal } from './bots/redeal.ts';
export const versions = [dots, dotsV1];
