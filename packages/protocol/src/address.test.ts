import { expect, test } from 'vitest';
import { findCodes, findPass, readPath } from './address.ts';

const code = 'KMX4T7';

test.each([
  '',
  '.',
  ').',
  ',',
  '!',
  '%E3%80%82',
  '%20and%20bring%20snacks',
  '.See%20you',
  '/',
  '/.',
  '%',
  '%E2%80%9D',
])('a link that ends in "%s" leads where the clean one does', (tail) => {
  expect(readPath(`/r/${code}${tail}`)).toEqual({ page: 'room', code });
  expect(readPath(`/r/${code}/tv${tail}`)).toEqual({ page: 'tv', code });
  expect(readPath(`/r/${code}/matches/12${tail}`)).toEqual({ page: 'replay', code, match: 12 });
});

test.each([
  ['/', 'home'],
  ['/.', 'home'],
  ['/verify.', 'verify'],
  ['/R/kmx%204t7', 'room'],
  ['/r/', 'no-room'],
  ['/r/%', 'no-room'],
  ['/r/KMX4T77', 'no-room'],
  ['/nope', 'nowhere'],
])('%s is the page "%s"', (path, page) => expect(readPath(path).page).toBe(page));

test.each([
  'kmx 4t7',
  'ＫＭＸ－４Ｔ７',
  'ＫＭＸー４Ｔ７',
  'コードはKMXｰ4T7です',
  'KMX−4T7',
  'KMX4T7.',
  'Try KMX 4T7',
  'Seen on /r/boardgames. Ours is KMX 4T7',
  'try kmx 4t7',
  'TRY KMX 4T7',
  'hmm try kmx-4t7 thx',
  'Try why? KMX4T7',
  'The code is KMX 4T7, see you!',
  'コードはKMX4T7です',
  'Join us (http://192.168.1.20:3000/games/r/KMX4T7). 100% fun',
  'try why? https://example.org/r/KMX4T7 and/or call',
])('"%s" names the room', (message) => expect(findCodes(message)[0]).toBe(code));

test.each(['ABC 123', 'KMX4T', 'KMX4T77', 'https://example.org/r/', ''])('"%s" names none', (message) =>
  expect(findCodes(message)).toEqual([]),
);

test('a code that begins like a word is found too', () => {
  expect([findCodes('TRY 3JT'), findCodes('TRY 3JT KDK')]).toEqual([['TRY3JT'], ['3JTKDK', 'TRY3JT']]);
});

test('a pass is found with a sentence around its link', () => {
  expect(findPass('Use http://host/r/KMX4T7#pass=0a1b. Quick!')).toBe('0a1b');
});
