import { expect, test } from 'vitest';
import { gameOfPhrase } from './phrases.ts';

const GAMES = [
  { id: 'cave', phrases: { deal: 'Deal?', hurry: 'Hurry!' } },
  { id: 'cards', phrases: { deal: 'Your deal', hurry: 'Hurry!' } },
  { id: 'silent' },
];

test.each([
  ['said in the game that is being played', { phrase: 'deal', text: 'Your deal' }, 'cards', 'cards'],
  ['said in an earlier game that has the same key', { phrase: 'deal', text: 'Deal?' }, 'cards', 'cave'],
  ['that two games share', { phrase: 'hurry', text: 'Hurry!' }, 'cards', 'cards'],
  ['sent by a program with English of its own', { phrase: 'deal', text: 'ok?' }, 'cave', 'cave'],
  ['sent so in a game that lacks it', { phrase: 'deal', text: 'ok?' }, 'silent', undefined],
  ['with a key that every object has', { phrase: 'constructor', text: 'ha' }, 'cave', undefined],
  ['that was only typed', { text: 'Deal?' }, 'cave', undefined],
])('a phrase %s', (_, line, playing, game) => {
  expect(gameOfPhrase(GAMES, line, playing)?.id).toBe(game);
});
