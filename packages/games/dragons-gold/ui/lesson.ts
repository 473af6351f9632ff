// The learner and Pip slay one dragon, and bargain over 2 gold, 4 silver, 2 blue and 1 yellow.
import { translator, type Lesson } from '@tableside/kit';
import { about, type Move } from '../rules/index.ts';
import { lesson as words } from '../words/en.json';
import { t as board } from './text.ts';

const t = translator(about, 'lesson', words);

const GREEDY = [{ silver: 3 }, { gold: 2, silver: 1, blue: 2, yellow: 1 }, {}];
/** What "Fair split" proposes. */
const FAIR = [{ gold: 1, silver: 2, blue: 2 }, { gold: 1, silver: 2, yellow: 1 }, {}];

export const lesson: Lesson<Move> = {
  rivals: ['Pip', 'Cog'],
  options: { cards: false, market: false },
  seed: 'lesson 25065',
  steps: [
    { says: () => t('theme') },
    {
      says: () => t('attack'),
      move: { type: 'place', adventurer: 'knight', dragon: 1 },
      replies: [
        [1, { type: 'place', adventurer: 'champion', dragon: 1 }],
        [2, { type: 'place', adventurer: 'knight', dragon: 3 }],
      ],
    },
    { says: () => t('slay'), move: { type: 'place', adventurer: 'thief', dragon: 1 } },
    { says: () => t('share') },
    {
      says: () => t('gold'),
      move: { type: 'shift', colour: 'gold', from: 'pile', to: 0 },
      replies: [[1, { type: 'shift', colour: 'silver', from: 'pile', to: 1, count: 2 }]],
    },
    { says: () => t('gems'), move: { type: 'shift', colour: 'blue', from: 'pile', to: 0 } },
    {
      says: () => t('anyone'),
      replies: [
        [1, { type: 'propose', shares: GREEDY }],
        [1, { type: 'agree', deal: 5 }],
      ],
    },
    {
      says: () => t('greedy', { button: board('fair') }),
      move: { type: 'propose', shares: FAIR },
      replies: [
        [1, { type: 'shift', colour: 'silver', from: 0, to: 1 }],
        [1, { type: 'agree', deal: 7 }],
      ],
    },
    { says: () => t('agree'), move: { type: 'agree', deal: 7 }, hint: () => t('agree.hint') },
    { says: () => t('hoard') },
    { says: () => t('thief'), move: { type: 'rob', victim: 1 } },
    { says: () => t('stolen') },
    { says: () => t('rest') },
    { says: () => t('end') },
  ],
};
