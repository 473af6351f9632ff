import { expect, test } from 'vitest';
import { SOUNDS } from './sounds.ts';

const SCREENS = import.meta.glob(
  [
    '../**/*.{ts,svelte}',
    '../../../games/*/ui/*.{ts,svelte}',
    '../../../../apps/web/src/**/*.{ts,svelte}',
    '!**/*.test.ts',
    '!./sounds.ts',
  ],
  { query: '?raw', import: 'default', eager: true },
);

test("each of the kit's sounds is short, and unlike the others", () => {
  const sounds = Object.values(SOUNDS);
  expect(new Set(sounds.map((notes) => JSON.stringify(notes))).size).toBe(sounds.length);
  for (const { at = 0, seconds } of sounds.flat()) expect(at + seconds).toBeLessThan(1.5);
});

test('some screen plays each of them', () => {
  const source = Object.values(SCREENS)
    .filter((text) => /sound/i.test(text))
    .join();
  expect(Object.keys(SOUNDS).filter((name) => !source.includes(`'${name}'`))).toEqual([]);
});
