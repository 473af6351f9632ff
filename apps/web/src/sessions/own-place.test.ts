import { expect, test } from 'vitest';
import { tokensAmong } from './own-place.ts';

const place = (token, role, guest = false) => ({ token, role, guest });

test.each([
  [
    'a seat comes before a name that only watches',
    [place('a', 'spectator'), place('b', 'player')],
    { token: 'a' },
    'b',
    [],
  ],
  [
    'of two seats the stored one stays, and the other is a guest',
    [place('a', 'host'), place('b', 'player')],
    { token: 'b' },
    'b',
    ['a'],
  ],
  [
    'the person comes before their guests',
    [place('g', 'host', true), place('a', 'spectator')],
    {},
    'a',
    ['g'],
  ],
  [
    'a guest leads once the person has moved away',
    [place('g', 'player', true), place('h', 'player', true)],
    { token: 'a' },
    'g',
    ['h'],
  ],
  [
    'a guest who has left their seat stays away',
    [place('a', 'host'), place('g', 'spectator', true)],
    { token: 'a' },
    'a',
    [],
  ],
  [
    'a guest who waits for a seat stays',
    [place('a', 'host'), place('g', 'spectator', true)],
    { token: 'a', guests: ['g'] },
    'a',
    ['g'],
  ],
  [
    'a name that was given up for a request does not come back',
    [place('a', 'spectator')],
    { asked: {} },
    undefined,
    [],
  ],
])('%s', (_, places, visit, token, guests) => {
  expect(tokensAmong(places, visit)).toEqual({ token, guests });
});
