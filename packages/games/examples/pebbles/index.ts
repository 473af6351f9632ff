import { pebbles } from './rules/game.ts';

export const versions = [pebbles];
