import { playLesson } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import { dragonsGold } from '../rules/game.ts';
import { attackOf, fairSplit, sizeOf } from '../rules/index.ts';
import { lesson } from '../ui/lesson.ts';

const pages = playLesson(dragonsGold, lesson);
/** What the learner sees while reading these words. */
const at = (words) => pages.find(({ step }) => step.says().includes(words));

test('the board bears out each step of the lesson, through a bargain to a theft', () => {
  const dragon = at('has strength 9').view.dragons[1];
  expect([dragon.strength, attackOf(dragon.attackers), dragon.visible.gold]).toEqual([9, 7, 2]);
  const { view, step } = at('Do not agree');
  expect(view.negotiation).toMatchObject({ agreed: [1], shares: [{ silver: 3 }, {}, {}] });
  expect(JSON.stringify(step.move.shares)).toBe(JSON.stringify(fairSplit(view.negotiation, view.kill)));
  expect(at('A deal!').view.hoard).toEqual({ gold: 1, silver: 1, blue: 2 });
  expect(sizeOf(at('Only you and Pip').view.hoard)).toBe(5);
});
