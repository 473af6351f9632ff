import { playLesson } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import { cluesOf, dots, knownFrom } from '../rules/index.ts';
import { lesson } from '../ui/lesson.ts';

const pages = playLesson(dots, lesson);
/** What the learner sees while reading these words. */
const at = (words) => pages.find(({ step }) => step.says().includes(words)).view;

const known = (words, seat) => knownFrom(cluesOf(at(words), seat));

test('the board bears out each step of the lesson, up to a deduction that no strip marks', () => {
  expect(at('gold keys').numbers).toEqual([12, 17, 19]);
  expect(known('Your 9 was cold', 0).out).toEqual([8, 9, 10]);
  expect(known('Pip has 14 or 16', 1).pairs).toEqual([[14, 16]]);
  expect(known('the other in gold', 3).certain).toEqual([5]);
  expect(known('Add Cog’s 2', 2).certain).toEqual([2, 5]);
  expect(at('turned green').grid[0]).toEqual([true, false, true, false]);
  expect(known('What is missing', 3)).toMatchObject({
    certain: [5],
    pairs: [
      [17, 19],
      [14, 16],
    ],
  });
  expect(at('You win').wins).toEqual([1, 0, 0, 0]);
});
