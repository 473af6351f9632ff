import barbute from '@tableside/kit/art/barbute';
import crystalBall from '@tableside/kit/art/crystal-ball';
import doubleDragon from '@tableside/kit/art/double-dragon';
import dragonHead from '@tableside/kit/art/dragon-head';
import hoodedFigure from '@tableside/kit/art/hooded-figure';
import hydra from '@tableside/kit/art/hydra';
import magicShield from '@tableside/kit/art/magic-shield';
import magicSwirl from '@tableside/kit/art/magic-swirl';
import mountedKnight from '@tableside/kit/art/mounted-knight';
import pointyHat from '@tableside/kit/art/pointy-hat';
import returnArrow from '@tableside/kit/art/return-arrow';
import sandsOfTime from '@tableside/kit/art/sands-of-time';
import seaDragon from '@tableside/kit/art/sea-dragon';
import snatch from '@tableside/kit/art/snatch';
import spikedDragonHead from '@tableside/kit/art/spiked-dragon-head';
import swordSmithing from '@tableside/kit/art/sword-smithing';
import whirlwind from '@tableside/kit/art/whirlwind';
import wyvern from '@tableside/kit/art/wyvern';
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

const BREEDS = [
  { outline: wyvern, hue: '#7fd67a' },
  { outline: seaDragon, hue: '#5cc8e8' },
  { outline: dragonHead, hue: '#ffc24d' },
  { outline: doubleDragon, hue: '#c79bff' },
  { outline: hydra, hue: '#ff9950' },
  { outline: spikedDragonHead, hue: '#ff6b5e' },
];

/** Dragons of one strength are of one breed. */
export const breedOf = (strength: number): { outline: string; hue: string } =>
  BREEDS[strength - 5] ?? { outline: dragonHead, hue: '#fff' };
