import { dragonsGold } from './rules/game.ts';

export { bots } from './bots/bots.ts';
export const versions = [dragonsGold];
