import { deepSea } from './rules/game.ts';

export { bots } from './bots/bots.ts';
export { redeal } from './rules/redeal.ts';
export const versions = [deepSea];
