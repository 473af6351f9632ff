import { expect, test } from 'vitest';
import { stallOf } from './stalls.ts';

const seats = ['Ana', 'Ben', 'Cleo'].map((name) => ({ member: name, name }));

test.each([
  ['Ben has only begun to think', {}, 'briefly', [], undefined],
  ['Ben is slow', {}, 'a while', [], { type: 'nudge', member: 'Ben' }],
  ['Ben does not move', {}, 'too long', [], { type: 'cover', member: 'Ben' }],
  ['Ana is away', {}, 'briefly', ['Ana'], { type: 'cover', member: 'Ana' }],
  ['Ana is away and Ben is slow', {}, 'a while', ['Ana'], { type: 'nudge', member: 'Ben' }],
  ['both are away', {}, 'briefly', ['Ana', 'Ben'], { type: 'cover', member: 'Ben' }],
  ['the room is unhurried', { unhurried: true }, 'too long', ['Ben'], undefined],
  ['Ana has paused', { paused: true }, 'a while', [], { type: 'nudge', member: 'Ana' }],
  ['the pause goes on', { paused: true }, 'too long', [], { type: 'resume' }],
])("what Cleo is offered on Ben's turn when %s", (_, settings, lasted, longAway, order) => {
  const room = { status: 'playing', host: 'Ana', seats, guests: [], ...settings };
  expect(
    stallOf({ room, seat: 2, member: 'Cleo' }, { lasted, longAway, awaited: () => ['Ben'] })?.order,
  ).toEqual(order);
});
