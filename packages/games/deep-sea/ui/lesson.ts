// The learner fetches one chip. Pip and Cog take three each, and the air runs out on them.
import { translator, type Lesson, type Seat } from '@tableside/kit';
import { about, type Move } from '../rules/index.ts';
import { lesson as words } from '../words/en.json';

const t = translator(about, 'lesson', words);

const ROLL: Move = { type: 'roll', turnBack: false };
const TURN: Move = { type: 'roll', turnBack: true };
const TAKE: Move = { type: 'take' };
const LEAVE: Move = { type: 'pass' };

const both = (roll: Move, search: Move): [Seat, Move][] =>
  [1, 2].flatMap((seat): [Seat, Move][] => [
    [seat, roll],
    [seat, search],
  ]);

export const lesson: Lesson<Move> = {
  rivals: ['Pip', 'Cog'],
  options: {},
  seed: 'lesson 37',
  steps: [
    { says: () => t('theme') },
    { says: () => t('goal') },
    { says: () => t('dive'), move: ROLL },
    { says: () => t('leave'), move: LEAVE, replies: both(ROLL, TAKE) },
    { says: () => t('deeper'), move: ROLL },
    { says: () => t('take'), move: TAKE, replies: both(ROLL, TAKE) },
    { says: () => t('turn'), move: TURN, hint: () => t('turn.hint') },
    { says: () => t('resist'), move: LEAVE, replies: both(ROLL, TAKE) },
    { says: () => t('home'), move: ROLL, replies: both(TURN, LEAVE) },
    { says: () => t('air'), replies: [...both(ROLL, LEAVE), ...both(ROLL, LEAVE)] },
    { says: () => t('drowned') },
    { says: () => t('stacks') },
    { says: () => t('end') },
  ],
};
