import { expect, test } from 'vitest';
import { noteLuck } from './luck-seen.ts';

const lobby = { status: 'lobby', history: [], luck: { commitment: 'first' } };
const playing = { status: 'playing', history: [], luck: { commitment: 'second' } };
const NONE = new Map();
const offered = noteLuck({}, { room: lobby, member: 'ana' }, new Map([['first', '00ff']]));

test.each([
  ['the match has started and the member is still in the room', playing, 'ana', { 1: '00ff' }],
  ['the match has not started', lobby, 'ana', undefined],
  ['the member was removed', playing, null, undefined],
  ['the member was removed and came back as another', playing, 'ana2', undefined],
])('the bytes that a record is held to, when %s', (_, room, member, bytes) => {
  expect(noteLuck(offered, { room, member }, NONE).bytes).toEqual(bytes);
});

test('the first hash seen for a match stands', () => {
  const swapped = { ...lobby, luck: { commitment: 'other' } };
  expect(noteLuck(offered, { room: swapped, member: 'ana' }, NONE).hashes).toEqual({ 1: 'first' });
});
