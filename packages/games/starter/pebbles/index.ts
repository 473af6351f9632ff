import { game } from './rules/game.ts';

export const versions = [game];
