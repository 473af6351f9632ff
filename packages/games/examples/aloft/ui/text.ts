import { translator } from '@tableside/kit';
import { about, type Fair, type Pick } from '../rules/index.ts';
import { board } from '../words/en.json';
import { animalOf } from './animals.ts';
import { liveryOf } from './livery.ts';

export const t = translator(about, 'board', board);

export const nameOf = (weight: number): string => t(`animal.${animalOf(weight).kind}`);

/** Such as "Fox 4". It takes no article, so it fits into a sentence of any language. */
export const cardName = (weight: number): string => t('card', { animal: nameOf(weight), weight });

export const pickValues = ({ weight, balloon }: Pick): { card: string; letter: string } => ({
  card: cardName(weight),
  letter: liveryOf(balloon).letter,
});

export const turnText = ({ turn, turns }: Fair): string =>
  t('turn', { turn: Math.min(turn + 1, turns), turns });
