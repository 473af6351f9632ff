import { playLesson } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import { deepSea } from '../rules/game.ts';
import { lesson } from '../ui/lesson.ts';

const pages = playLesson(deepSea, lesson);
/** What the learner sees while reading these words. */
const at = (words) => pages.find(({ step }) => step.says().includes(words)).view;

const loads = ({ divers }) => divers.map(({ carried }) => carried.length);
const under = ({ path, divers }) => path[divers[0].depth - 1];

test('the board bears out each step of the lesson, up to the air running out and the stacks', () => {
  expect([under(at('A triangle')), under(at('A square')), under(at('Another chip'))]).toEqual([
    [1],
    [2],
    [1],
  ]);
  expect([loads(at('Five chips')), at('Five chips').divers[0].depth]).toEqual([[1, 2, 2], 10]);
  expect(loads(at('three chips each'))).toEqual([1, 3, 3]);
  expect(at('You are safe').divers.map(({ home, heading }) => home || heading)).toEqual([true, 'up', 'up']);
  const { rounds, divers, path } = at('two stacks');
  expect([rounds[0].air, rounds[0].lost.length, divers[0].score]).toEqual([0, 2, 7]);
  expect(path.slice(-3).map((item) => item.length)).toEqual([1, 3, 3]);
});
