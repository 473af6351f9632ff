import { LIMITS } from '@tableside/protocol';
import { hashOf } from '@tableside/rules';
import { expect, test } from 'vitest';
import { ModelRoom } from '../../testing/model.ts';
import { connectionFault, decideClaim, decideJoin, needsWaking } from './decide-admission.ts';

const lobby = () => new ModelRoom('deep-sea', 'Ben', 'Cleo').do('Cleo', { type: 'stand' });
const withBot = () => lobby().do('Ana', { type: 'add-bot' });
const playing = () => withBot().do('Ana', { type: 'start' });
const PASS = 'p'.repeat(22);
const LUCK = { type: 'entropy', commitment: hashOf(hashOf('secret')), bytes: '00ff' };
const roll = (phase = 1) => ({ type: 'move', phase, move: { type: 'roll', turnBack: false } });

const ROOMS = {
  'a lobby': lobby,
  'a lobby with a bot': withBot,
  'a lobby of one': () => new ModelRoom('deep-sea'),
  'a full lobby': () => new ModelRoom('dots', 'Ben', 'Dev', 'Elif', 'Cleo'),
  'a locked lobby': () => lobby().do('Ana', { type: 'lock', locked: true }),
  'a lobby where Ben is muted': () => lobby().do('Ana', { type: 'mute', member: 'Ben', muted: true }),
  "a lobby that has Ben's bytes": () => lobby().do('Ben', LUCK),
  'a match': playing,
  'a paused match': () => playing().do('Ana', { type: 'pause' }),
  'a match that Ben has just left': () =>
    playing()
      .connect('Ana')
      .wait(LIMITS.coverAfterMs - 1),
  'a match that Ben left a while ago': () => playing().connect('Ana').wait(LIMITS.coverAfterMs),
};

test.each([
  ['a lobby', 'a stranger', { type: 'chat', text: 'hi' }, 'not-a-member'],
  ['a lobby', 'Ben', { type: 'start' }, 'host-only'],
  ['a lobby', 'Ben', { type: 'stand', member: 'Ana' }, 'host-only'],
  ['a lobby', 'Ben', { type: 'configure', game: 'dots' }, 'host-configures'],
  ['a lobby', 'Ben', { type: 'configure', game: 'chess' }, 'no-such-game'],
  ['a lobby', 'Ben', { type: 'sit' }, 'already-seated'],
  ['a lobby', 'Cleo', { type: 'stand' }, 'not-seated'],
  ['a lobby', 'Cleo', LUCK, 'players-add-luck'],
  ['a lobby', 'Ana', { type: 'remove', member: 'Ana' }, 'host-stays'],
  ['a lobby', 'Ana', { type: 'remove', member: 'Zed' }, 'no-such-member'],
  ['a lobby', 'Ana', { type: 'pause' }, 'no-match'],
  ['a lobby', 'Ana', { type: 'abandon' }, 'no-match'],
  ['a lobby', 'Ana', roll(0), 'no-match'],
  ['a lobby', 'Ana', { type: 'cover', member: 'Ben' }, 'not-playing'],
  ['a lobby of one', 'Ana', { type: 'start' }, 'too-few-players'],
  ['a full lobby', 'Cleo', { type: 'sit' }, 'table-full'],
  ['a full lobby', 'Ana', { type: 'add-bot' }, 'table-full'],
  ['a locked lobby', 'Cleo', { type: 'sit' }, 'seats-locked'],
  ['a lobby with a bot', 'Ana', { type: 'make-host', member: 'Pip' }, 'bot-cannot-host'],
  ['a lobby with a bot', 'Ana', { type: 'issue-pass', member: 'Pip', pass: PASS }, 'bot-has-no-device'],
  ['a lobby where Ben is muted', 'Ben', { type: 'chat', text: 'hi' }, 'muted'],
  ["a lobby that has Ben's bytes", 'Ben', LUCK, 'luck-added'],
  ['a match', 'Ben', LUCK, 'luck-closed'],
  ['a match', 'Cleo', { ...roll(0), move: { type: 'fly' } }, 'malformed'],
  ['a match', 'Cleo', roll(0), 'watching'],
  ['a match', 'Ana', roll(0), 'moved-on'],
  ['a match', 'Ana', { type: 'start' }, 'match-running'],
  ['a match', 'Ana', { type: 'configure', game: 'dots' }, 'finish-first'],
  ['a match', 'Ana', { type: 'shuffle' }, 'seats-fixed'],
  ['a match', 'Cleo', { type: 'sit' }, 'seats-fixed'],
  ['a match', 'Ana', { type: 'remove', member: 'Pip' }, 'bot-stays'],
  ['a match', 'Ana', { type: 'resume' }, 'not-paused'],
  ['a match', 'Ben', { type: 'return' }, 'not-covered'],
  ['a match', 'Ana', { type: 'cover', member: 'Pip' }, 'already-covered'],
  ['a lobby', 'Ana', { type: 'renew-invite' }, 'not-private'],
  ['a lobby', 'Ben', { type: 'set-room', private: true }, 'host-only'],
  ['a lobby', 'Ana', { type: 'readmit', member: 'Ben' }, 'no-such-member'],
  ['a lobby', 'Ana', { type: 'answer-request', request: 'r', granted: true }, 'no-such-request'],
  ['a match', 'Ben', { type: 'resume' }, 'host-only'],
  ['a match', 'Cleo', { type: 'nudge', member: 'Ben' }, 'players-nudge'],
  ['a match', 'Ana', { type: 'cover', member: 'Ben' }, 'still-here'],
  ['a match', 'Ana', { type: 'issue-pass', member: 'Ben', pass: PASS }, 'still-here'],
  ['a paused match', 'Ana', roll(), 'paused'],
  ['a paused match', 'Ana', { type: 'pause' }, 'already-paused'],
  ['a match that Ben has just left', 'Ana', { type: 'cover', member: 'Ben' }, 'just-left'],
  ['a match that Ben left a while ago', 'Cleo', { type: 'cover', member: 'Ben' }, 'players-ask-cover'],
])('in %s, %s sends %j and is refused: %s', (room, name, order, reason) => {
  expect(ROOMS[room]().decide(name, order)).toMatchObject({ ok: false, error: { reason } });
});

test.each([
  ['a lobby', 'Ana', { type: 'start' }, { type: 'started', rulesVersion: 1 }],
  ['a lobby', 'Ana', { type: 'configure', game: 'dots' }, { options: { games: 10 }, maxSeats: 4 }],
  ['a lobby', 'Ben', { type: 'issue-pass', pass: PASS }, { passHash: hashOf(PASS), own: true }],
  ['a locked lobby', 'Ana', { type: 'sit', member: 'Cleo' }, { type: 'sat' }],
  ['a lobby with a bot', 'Ana', { type: 'stand', member: 'Pip' }, { type: 'removed' }],
  ['a lobby with a bot', 'Ana', { type: 'add-bot', level: 'easy' }, { bot: { name: 'Cog', level: 'easy' } }],
  ['a match', 'Ben', { type: 'stand' }, { type: 'stood', standIn: { level: 'strong' } }],
  ['a match', 'Ana', { type: 'configure', turnSeconds: 30 }, { game: 'deep-sea', turnSeconds: 30 }],
  ['a match that Ben left a while ago', 'Ana', { type: 'cover', member: 'Ben' }, { type: 'covered' }],
])('in %s, %s sends %j, which comes to %j', (room, name, order, value) => {
  expect(ROOMS[room]().decide(name, order)).toMatchObject({ ok: true, value });
});

test('a refusal carries the values that its message names', () => {
  expect(new ModelRoom('dots').decide('Ana', { type: 'start' }).error).toEqual({
    code: 'illegal',
    reason: 'too-few-players',
    params: { game: 'Dots', min: 4, missing: 3 },
    message: 'Dots needs 4 players. Invite 3 more, or add bots.',
  });
});

test.each([
  ['a lobby', { name: 'Dev' }, { value: { seated: true } }],
  ['a lobby', { name: 'ben' }, { value: { person: { name: 'ben 2' } } }],
  ['a lobby', { name: 'Dev', role: 'spectator' }, { value: { seated: false } }],
  ['a full lobby', { name: 'Femi' }, { value: { seated: false } }],
  ['a match', { name: 'Dev' }, { value: { seated: false } }],
  ['a locked lobby', { name: 'Dev' }, { error: { reason: 'room-locked' } }],
])('joining %s as %j comes to %j', (room, request, outcome) => {
  expect(decideJoin(ROOMS[room]().facts, request, 'new token')).toMatchObject(outcome);
});

test('a join that is retried does nothing, even once the room is locked', () => {
  expect(decideJoin(ROOMS['a locked lobby']().facts, { name: 'Ben' }, 'Ben')).toEqual({
    ok: true,
    value: null,
  });
});

test.each([
  ['at once', (room) => room, { value: { type: 'pass-claimed' } }],
  ['too late', (room) => room.wait(LIMITS.passLifeMs), { error: { reason: 'pass-spent' } }],
  ['after Ben is back', (room) => room.connect('Ana', 'Ben'), { error: { reason: 'back-in-seat' } }],
])("a pass that the host made for Ben's seat is claimed %s", (_, then, outcome) => {
  const room = ROOMS['a match that Ben left a while ago']();
  then(room.do('Ana', { type: 'issue-pass', member: 'Ben', pass: PASS }));
  expect(decideClaim(room.facts, hashOf(PASS), 'new token')).toMatchObject(outcome);
});

test('a room that is full of spectators still lets its players connect', () => {
  const room = lobby().connect();
  room.presence = { ...room.presence, anonymous: LIMITS.spectators };
  const faults = ['Ben', 'Cleo', 'a stranger'].map((name) =>
    connectionFault(room.facts, room.member(name)?.id, 0),
  );
  expect(faults.map((fault) => fault?.error.reason)).toEqual([undefined, 'room-crowded', 'room-crowded']);
});

test('only a timer that is running in an empty room needs waking', () => {
  const timed = () =>
    new ModelRoom('deep-sea', 'Ben')
      .do('Ana', { type: 'configure', turnSeconds: 30 })
      .do('Ana', { type: 'start' });
  const rooms = [
    timed().connect(),
    timed(),
    timed().do('Ana', { type: 'pause' }).connect(),
    playing().connect(),
  ];
  expect(rooms.map(({ facts }) => needsWaking(facts))).toEqual([true, false, false, false]);
});

test('a match that has had the most moves takes no more, and can be abandoned', () => {
  const room = playing();
  room.state = { ...room.state, match: { ...room.state.match, steps: LIMITS.movesPerMatch } };
  expect([room.decide('Ana', roll()).error.reason, room.decide('Ana', { type: 'abandon' }).ok]).toEqual([
    'match-too-long',
    true,
  ]);
});

test('while presence is unknown, nobody acts in the place of someone who seems away', () => {
  const room = ROOMS['a match that Ben left a while ago']().do('Ana', {
    type: 'issue-pass',
    member: 'Ben',
    pass: PASS,
  });
  room.knowsPresence = false;
  const decisions = [
    room.decide('Ana', { type: 'cover', member: 'Ben' }),
    room.decide('Ana', { type: 'issue-pass', member: 'Ben', pass: PASS }),
    decideClaim(room.facts, hashOf(PASS), 'new token'),
  ];
  expect(decisions.map(({ error }) => error?.reason)).toEqual(Array(3).fill('presence-unknown'));
});
