import { expect, test } from 'vitest';
import { describe, sumOf } from './describe.ts';

const voice = { seat: 0, name: () => 'Ben' };

test('whatever the dice and the load, a sum that is shown or said is true', () => {
  for (const load of [0, 1, 2, 3, 4, 7]) {
    const roll = { seat: 0, dice: [1, 2], load, steps: Math.max(0, 3 - load) };
    const sums = [sumOf(roll), describe({ type: 'roll', ...roll }, voice)].filter((said) =>
      /[=−]/.test(said),
    );
    expect(sums.length > 0, `with a load of ${load}`).toBe(load <= 3);
  }
});

test.each([
  ['chips were lost', [], [{ seat: 1, levels: [1, 2] }], [[1, 2]], [/shortens the path/, /a stack/], []],
  ['all got home', [{ seat: 0, chips: [{ level: 1, value: 2 }] }], [], [], [/shortens the path/], [/stack/]],
  ['nothing was taken', [{ seat: 0, chips: [] }], [], [], [], [/path/, /stack/]],
])("a round's end says what became of the path when %s", (_, home, lost, stacks, said, unsaid) => {
  const summary = { home, lost, stacks, opener: { seat: 1, reason: 'deepest' } };
  const sentence = describe({ type: 'round-end', round: 1, summary }, voice);
  expect([...said, ...unsaid].filter((words) => words.test(sentence))).toEqual(said);
});
