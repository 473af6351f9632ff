import { translator, type Lesson } from '@tableside/kit';
import { about, type Move } from '../rules/index.ts';
import { lesson as words } from '../words/en.json';

const t = translator(about, 'lesson', words);
const [A, B] = [0, 1];
const send = (weight: number, balloon: number): Move => ({ type: 'send', weight, balloon });

export const lesson: Lesson<Move> = {
  rivals: ['Pip'],
  options: {},
  seed: '1',
  steps: [
    { says: () => t('welcome') },
    { says: () => t('send'), move: send(5, A), replies: [[1, send(2, B)]] },
    { says: () => t('fill'), hint: () => t('fill.hint'), move: send(5, A), replies: [[1, send(2, B)]] },
    { says: () => t('again'), move: send(5, B), replies: [[1, send(3, B)]] },
    { says: () => t('squeezed') },
    { says: () => t('squeeze'), move: send(4, A), replies: [[1, send(8, A)]] },
    { says: () => t('twins') },
    { says: () => t('end') },
  ],
};
