import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SOUNDS } from './sounds.ts';

test('there are at least 15 sounds, each short and each different', () => {
  const sounds = Object.values(SOUNDS);
  expect(sounds.length).toBeGreaterThanOrEqual(15);
  expect(new Set(sounds.map((notes) => JSON.stringify(notes))).size).toBe(sounds.length);
  for (const { at = 0, seconds } of sounds.flat()) expect(at + seconds).toBeLessThan(1.5);
});

test('some screen plays each of them', () => {
  const root = join(import.meta.dirname, '..');
  const source = readdirSync(root, { recursive: true })
    .filter((file) => /\.(ts|svelte)$/.test(file) && !file.includes('sounds.'))
    .map((file) => readFileSync(join(root, file), 'utf8'))
    .filter((text) => /sound/i.test(text))
    .join();
  expect(Object.keys(SOUNDS).filter((name) => !source.includes(`'${name}'`))).toEqual([]);
});
