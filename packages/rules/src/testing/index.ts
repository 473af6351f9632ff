import { specimen as deepSea } from '../deep-sea/testing/specimen.ts';
import { dotsV1 } from '../dots/game.ts';
import { specimen as dots } from '../dots/testing/specimen.ts';
import { specimen as dragonsGold } from '../dragons-gold/testing/specimen.ts';
import type { Specimen } from './specimen.ts';

export { conformance } from './conformance.ts';
export type { Specimen };

export const specimens: Specimen[] = [dots, deepSea, dragonsGold, { ...dots, game: dotsV1 }];
