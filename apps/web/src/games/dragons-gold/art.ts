import type { Adventurer, Card } from '@tableside/rules/dragons-gold';
import barbute from 'virtual:art/barbute';
import crystalBall from 'virtual:art/crystal-ball';
import doubleDragon from 'virtual:art/double-dragon';
import dragonHead from 'virtual:art/dragon-head';
import hoodedFigure from 'virtual:art/hooded-figure';
import hydra from 'virtual:art/hydra';
import magicShield from 'virtual:art/magic-shield';
import magicSwirl from 'virtual:art/magic-swirl';
import mountedKnight from 'virtual:art/mounted-knight';
import pointyHat from 'virtual:art/pointy-hat';
import returnArrow from 'virtual:art/return-arrow';
import sandsOfTime from 'virtual:art/sands-of-time';
import seaDragon from 'virtual:art/sea-dragon';
import snatch from 'virtual:art/snatch';
import spikedDragonHead from 'virtual:art/spiked-dragon-head';
import swordSmithing from 'virtual:art/sword-smithing';
import whirlwind from 'virtual:art/whirlwind';
import wyvern from 'virtual:art/wyvern';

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
