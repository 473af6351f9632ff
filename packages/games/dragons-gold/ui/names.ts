import { listed } from '@tableside/kit';
import { coloursOf, countOf, type Adventurer, type Colour, type Stones } from '../rules/index.ts';
import { t } from './text.ts';

export const letterOf = (lair: number): string => 'ABCD'.charAt(lair);
export const dragonName = (id: number): string => t('dragon.name', { id });
export const colourName = (colour: Colour): string => t(`colour.${colour}`);
export const adventurerName = (adventurer: Adventurer): string => t(`adventurer.${adventurer}`);

export const stonesName = (stones: Stones): string =>
  listed(coloursOf(stones).map((colour) => t(`stones.${colour}`, { count: countOf(stones, colour) }))) ||
  t('stones.none');
