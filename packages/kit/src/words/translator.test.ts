import { afterEach, expect, test } from 'vitest';
import { explain, gameTranslator, phraseOf, speak } from './translator.svelte.ts';

const [dots, sea, plain] = ['dots', 'sea', 'plain'].map((id) => ({ id, phrases: { go: 'Go!' } }));

afterEach(() => speak(undefined, {}));

test("a reason is put into the words of whoever gave it, and never another's", () => {
  speak('de', {
    reasons: { over: 'Raum' },
    'dots/reasons': { over: 'Partie' },
    'sea/reasons': { over: 'Spiel' },
  });
  const over = { code: 'illegal', reason: 'over', params: {}, message: 'Over.' };
  expect([undefined, dots, sea, plain].map((game) => explain(over, game))).toEqual([
    'Raum',
    'Partie',
    'Spiel',
    'Over.',
  ]);
});

test('so is a stock phrase', () => {
  speak('de', { 'dots/phrases': { go: 'Los!' } });
  expect([dots, plain].map((game) => phraseOf(game, 'go'))).toEqual(['Los!', 'Go!']);
});

test('a game that comes in English alone keeps English plurals in another language, until its words come', () => {
  const t = gameTranslator(plain, 'board', { took: '{count, plural, one {# pebble} other {# pebbles}}' });
  speak('ja', {});
  expect(t('took', { count: 1 })).toBe('1 pebble');
  speak('ja', { 'plain/board': { took: '{count}個' } });
  expect(t('took', { count: 1 })).toBe('1個');
});
