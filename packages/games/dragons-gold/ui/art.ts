import barbute from '@tableside/kit/art/barbute';
import crystalBall from '@tableside/kit/art/crystal-ball';
import hoodedFigure from '@tableside/kit/art/hooded-figure';
import magicShield from '@tableside/kit/art/magic-shield';
import magicSwirl from '@tableside/kit/art/magic-swirl';
import mountedKnight from '@tableside/kit/art/mounted-knight';
import pointyHat from '@tableside/kit/art/pointy-hat';
import returnArrow from '@tableside/kit/art/return-arrow';
import sandsOfTime from '@tableside/kit/art/sands-of-time';
import snatch from '@tableside/kit/art/snatch';
import swordSmithing from '@tableside/kit/art/sword-smithing';
import whirlwind from '@tableside/kit/art/whirlwind';
import type { Adventurer, Card } from '../rules/index.ts';

export const ADVENTURER_ART: Record<Adventurer, string> = {
  champion: mountedKnight,
  knight: barbute,
  thief: hoodedFigure,
  magician: pointyHat,
};

export const CARD_ART: Record<Card, string> = {
  whetstone: swordSmithing,
  'second-wind': whirlwind,
  recall: returnArrow,
  'scrying-glass': crystalBall,
  'shifting-dust': magicSwirl,
  'light-fingers': snatch,
  hourglass: sandsOfTime,
  ward: magicShield,
};

export const CARD_COLOURS: Record<Card, string> = {
  whetstone: '#d0552b',
  'second-wind': '#2f9e8f',
  recall: '#4f9a3c',
  'scrying-glass': '#7a45c4',
  'shifting-dust': '#c2449a',
  'light-fingers': '#66738f',
  hourglass: '#c98a1b',
  ward: '#3576d4',
};
