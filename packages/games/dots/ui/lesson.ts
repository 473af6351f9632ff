// One game of Warm. The learner is dealt 12, 17 and 19, Pip 5, 14 and 16, Cog 2, 5 and 9, and Juno 5, 16 and 17.
import { translator, type Lesson, type Seat } from '@tableside/kit';
import { about, type Move } from '../rules/index.ts';
import { lesson as words } from '../words/en.json';

const t = translator(about, 'lesson', words);

const add = (number: number): Move => ({ type: 'add', number });
const round = (...numbers: number[]): [Seat, Move][] =>
  numbers.map((number, index) => [index + 1, add(number)]);

export const lesson: Lesson<Move> = {
  rivals: ['Pip', 'Cog', 'Juno'],
  options: { rules: 'warm', games: 4 },
  seed: 'lesson 53',
  steps: [
    { says: () => t('theme') },
    { says: () => t('goal') },
    { says: () => t('add'), move: add(9), replies: round(15, 3, 4) },
    { says: () => t('warmth') },
    { says: () => t('pair'), move: add(14), replies: round(8, 4, 2) },
    { says: () => t('deduce'), move: add(5), hint: () => t('deduce.hint'), replies: round(2, 12, 18) },
    { says: () => t('flames') },
    { says: () => t('certain'), move: add(2), replies: round(9, 16, 15) },
    { says: () => t('green') },
    { says: () => t('dots'), move: add(16), hint: () => t('dots.hint') },
    { says: () => t('end') },
  ],
};
