import { expect, test } from 'vitest';
import { ModelRoom } from '../../testing/model.ts';
import { countdownOf, roomOf } from './projection.ts';

const lobby = () =>
  new ModelRoom('deep-sea', 'Ben').do('Ana', { type: 'add-bot' }).do('Ana', { type: 'add-bot' });
const start = (room) => room.do('Ana', { type: 'start' });

test.each([
  ['Ben stands, the seats close up', (room) => room.do('Ben', { type: 'stand' }), 'Ana Pip Cog'],
  [
    'Ben stands and sits, he is last',
    (room) => room.do('Ben', { type: 'stand' }).do('Ben', { type: 'sit' }),
    'Ana Pip Cog Ben',
  ],
  [
    'Ben stands in a match, a bot takes his place',
    (room) => start(room).do('Ben', { type: 'stand' }),
    'Ana Juno Pip Cog',
  ],
  [
    'the new game seats fewer, bots leave before people',
    (room) =>
      room
        .do('Ben', { type: 'stand' })
        .do('Ana', { type: 'add-bot' })
        .do('Ben', { type: 'sit' })
        .do('Ana', { type: 'configure', game: 'dots' }),
    'Ana Pip Cog Ben',
  ],
])('when %s', (_, change, seated) => {
  expect(change(lobby()).seated.join(' ')).toBe(seated);
});

test.each([
  ['stays', (room) => room, ['00ff']],
  ['stands and sits again', (room) => room.do('Ben', { type: 'stand' }).do('Ben', { type: 'sit' }), ['00ff']],
  ['is removed', (room) => room.do('Ana', { type: 'remove', member: 'Ben' }), []],
  [
    'stood under the first release',
    (room) => room.apply({ type: 'stood', member: room.member('Ben').id }),
    [],
  ],
])('the luck of a match, when a player adds bytes and then %s', (_, change, entropy) => {
  const room = lobby();
  room.do('Ben', { type: 'entropy', commitment: room.state.room.next.commitment, bytes: '00ff' });
  expect(start(change(room)).state.room.current.entropy).toEqual(entropy);
});

const timed = () => start(new ModelRoom('deep-sea', 'Ben').do('Ana', { type: 'configure', turnSeconds: 30 }));
const moverIn = (room) => room.seated[room.state.match.status.waitingOn[0]];
const roll = (room) =>
  room.do(moverIn(room), { type: 'move', phase: room.state.phase, move: { type: 'roll', turnBack: false } });

test.each([
  ['time passes', (room) => room, 20_000],
  ['more time passes than there is', (room) => room.wait(60_000), 0],
  ['a move is made', roll, 30_000],
  ['somebody speaks', (room) => room.do('Ben', { type: 'chat', text: 'hi' }), 20_000],
  ['the match is paused', (room) => room.do('Ana', { type: 'pause' }).wait(60_000), 20_000],
  [
    'it is resumed',
    (room) => room.do('Ana', { type: 'pause' }).wait(60_000).do('Ana', { type: 'resume' }).wait(1000),
    19_000,
  ],
  ['the room empties', (room) => room.connect(), 30_000],
  ['it wakes', (room) => room.wait(60_000).apply({ type: 'woke' }), 30_000],
  [
    'a bot covers the player',
    (room) => room.apply({ type: 'covered', members: [room.member(moverIn(room)).id] }),
    undefined,
  ],
  ['the match is abandoned', (room) => room.do('Ana', { type: 'abandon' }), undefined],
])('ten seconds into a turn of thirty, the clock when %s', (_, change, remainingMs) => {
  const { state, presence, now } = change(timed().wait(10_000));
  expect(countdownOf(state, presence, now)?.remainingMs).toBe(remainingMs);
});

test('a move of their own takes a seat back from the bot that covered it', () => {
  const room = timed();
  const mover = moverIn(room);
  roll(room.apply({ type: 'covered', members: [room.member(mover).id] }));
  expect(room.member(mover).covered).toBe(false);
});

test('folding leaves the state before it alone', () => {
  const room = timed();
  const { state } = room;
  const before = JSON.stringify(state);
  roll(room).do('Ben', { type: 'stand' }).do('Ana', { type: 'abandon' });
  expect(JSON.stringify(state)).toBe(before);
});

test("the room that viewers are shown holds none of the server's secrets", () => {
  const { state, presence } = timed().do('Ben', { type: 'issue-pass', pass: 'p'.repeat(22) });
  const { current, next, salt, members } = state.room;
  const shown = JSON.stringify(roomOf(state, presence));
  expect(shown).toContain(current.commitment);
  for (const secret of [current.secret, next.secret, salt, members[1].pass.hash, 'tokenHash'])
    expect(shown).not.toContain(secret);
});

const crowded = () =>
  new ModelRoom('deep-sea', 'Ben', 'Cleo', 'Dev', 'Elif', 'Femi').do('Ana', {
    type: 'configure',
    game: 'dots',
  });

test.each([
  ['nothing changes', (room) => room, 'Ana Ben Cleo Dev'],
  [
    'a larger game is chosen',
    (room) => room.do('Ana', { type: 'configure', game: 'dragons-gold' }),
    'Ana Ben Cleo Dev Elif Femi',
  ],
  ['somebody stands', (room) => room.do('Ben', { type: 'stand' }), 'Ana Cleo Dev Elif'],
  [
    'the first in line has been removed',
    (room) => room.do('Ana', { type: 'remove', member: 'Elif' }).do('Ben', { type: 'stand' }),
    'Ana Cleo Dev Femi',
  ],
  ['somebody leaves a match', (room) => start(room).do('Ben', { type: 'stand' }), 'Ana Pip Cleo Dev'],
])('those whom a smaller game unseated, when %s', (_, change, seated) => {
  expect(change(crowded()).seated.join(' ')).toBe(seated);
});

test('those whom a smaller game unseated under the first release stay unseated', () => {
  const room = new ModelRoom('deep-sea', 'Ben', 'Cleo', 'Dev', 'Elif');
  for (const game of ['dots', 'deep-sea'])
    room.apply({ type: 'configured', game, options: {}, turnSeconds: null });
  expect(room.seated).toHaveLength(4);
});

test.each([
  ['Ben', { type: 'stand', keepResults: true }, 'finished'],
  ['Ana', { type: 'remove', member: 'Ben', keepResults: true }, 'finished'],
  ['Ana', { type: 'set-room', turnSeconds: 30, name: 'Fridays' }, 'finished'],
  ['Ben', { type: 'stand' }, 'lobby'],
  ['Ana', { type: 'configure', turnSeconds: 30 }, 'lobby'],
])('on the results, %s sends %j and the room is %s', (name, order, status) => {
  const room = start(new ModelRoom('deep-sea', 'Ben', 'Cleo'));
  while (!room.state.match.status.over) room.moveAtRandom();
  expect(roomOf(room.do(name, order).state, room.presence).status).toBe(status);
});
