import { LIMITS } from '@tableside/protocol';
import { expect, test } from 'vitest';
import { ModelRoom } from '../../testing/model.ts';
import { dropoutDuty, hostDuty } from './duties.ts';
import { countdownOf } from './projection.ts';

const PATIENCE = LIMITS.patienceMs;
const NAMES = ['Ana', 'Ben', 'Cleo'];
const playing = (game = 'deep-sea') => new ModelRoom(game, 'Ben', 'Cleo').do('Ana', { type: 'start' });

/** Plays at random until the test passes. */
function until(room, done) {
  while (!done(room.state.match.status)) room.moveAtRandom();
  return room;
}
const onTurn = (name) => until(playing(), ({ waitingOn }) => NAMES[waitingOn[0]] === name);
const bargaining = () => until(playing('dragons-gold'), ({ timer }) => timer);
const awaitedIn = (room) => NAMES[room.state.match.status.waitingOn[0]];
const set = (room, settings) => room.do('Ana', { type: 'set-room', ...settings });
const paused = () => onTurn('Ben').wait(PATIENCE).do('Ana', { type: 'pause' });
const outcome = (decision) => decision.error?.reason ?? decision.value.type;

test.each([
  ['has not had a minute', () => onTurn('Ben').wait(PATIENCE - 1), 'Cleo', 'Ben', 'still-thinking'],
  ['has had a minute', () => onTurn('Ben').wait(PATIENCE), 'Cleo', 'Ben', 'covered'],
  ['is the host', () => onTurn('Ana').wait(PATIENCE), 'Cleo', 'Ana', 'covered'],
  ['is not awaited', () => onTurn('Ana').wait(PATIENCE), 'Cleo', 'Ben', 'still-here'],
  [
    'reloads to gain time',
    () =>
      onTurn('Ben')
        .wait(PATIENCE)
        .connect('Ana')
        .connect(...NAMES),
    'Cleo',
    'Ben',
    'covered',
  ],
  [
    'chats to gain time',
    () => onTurn('Ben').wait(PATIENCE).do('Ben', { type: 'chat', text: 'hm' }),
    'Cleo',
    'Ben',
    'covered',
  ],
  [
    'waited in an empty room',
    () =>
      onTurn('Ben')
        .connect()
        .wait(PATIENCE)
        .connect(...NAMES),
    'Cleo',
    'Ben',
    'still-thinking',
  ],
  ['is in a paused match', () => paused().wait(PATIENCE), 'Cleo', 'Ben', 'still-here'],
  [
    'has just come out of a pause',
    () => paused().wait(PATIENCE).do('Ana', { type: 'resume' }),
    'Cleo',
    'Ben',
    'still-thinking',
  ],
  [
    'is in an unhurried room',
    () => set(onTurn('Ben'), { unhurried: true }).wait(PATIENCE),
    'Cleo',
    'Ben',
    'host-covers',
  ],
  [
    'is in an unhurried room',
    () => set(onTurn('Ben'), { unhurried: true }).wait(PATIENCE),
    'Ana',
    'Ben',
    'covered',
  ],
])('cover for a connected player who %s (%#)', (_, room, asker, member, answer) => {
  expect(outcome(room().decide(asker, { type: 'cover', member }))).toBe(answer);
});

test('a bot cannot be called in to end the bargaining of someone who is there', () => {
  const room = bargaining().wait(PATIENCE);
  expect(outcome(room.decide('Ana', { type: 'cover', member: awaitedIn(room) }))).toBe('still-here');
});

test('a slow player does not lose their secrets to the host', () => {
  const order = { type: 'issue-pass', member: 'Ben', pass: 'p'.repeat(22) };
  expect(outcome(onTurn('Ben').wait(PATIENCE).decide('Ana', order))).toBe('still-here');
});

test.each([
  [PATIENCE - 1, 'host-resumes'],
  [PATIENCE, 'resumed'],
])('a player ends a pause after %i ms: %s', (ms, answer) => {
  expect(outcome(paused().wait(ms).decide('Ben', { type: 'resume' }))).toBe(answer);
});

const nudged = () => onTurn('Ben').do('Ana', { type: 'nudge', member: 'Ben' });

test.each([
  ['the awaited player', () => onTurn('Ben'), 'Ben', 'nudged'],
  ['another', () => onTurn('Ben'), 'Ana', 'not-awaited'],
  ['the host who paused', paused, 'Ana', 'nudged'],
  ['twice', nudged, 'Ben', 'just-nudged'],
  ['again later', () => nudged().wait(LIMITS.nudgeEveryMs), 'Ben', 'nudged'],
  [
    'while muted',
    () => onTurn('Ben').do('Ana', { type: 'mute', member: 'Cleo', muted: true }),
    'Ben',
    'muted',
  ],
])('nudging %s', (_, room, member, answer) => {
  expect(outcome(room().decide('Cleo', { type: 'nudge', member }))).toBe(answer);
});

test('coming back from cover does not buy a fresh turn clock', () => {
  const room = set(onTurn('Ben'), { turnSeconds: 30 }).connect('Ana').wait(12_000);
  room.do('Ana', { type: 'cover', member: 'Ben' }).wait(1000).do('Ben', { type: 'return' });
  expect(countdownOf(room.state, room.presence, room.now).remainingMs).toBe(18_000);
});

test.each([
  [{ turnSeconds: 30 }, LIMITS.coverAfterMs],
  [{ turnSeconds: 5 }, 5000],
  [{ turnSeconds: null }, undefined],
  [{ turnSeconds: 30, unhurried: true }, undefined],
])('with %j, someone who drops out of a negotiation is covered after %s ms', (settings, at) => {
  const room = set(bargaining(), settings);
  room.connect(...NAMES.filter((name) => name !== awaitedIn(room)));
  expect(dropoutDuty(room.state, room.presence)?.at).toBe(at);
});

/** Does what the scheduler would, and names the host. */
function hostWith(room, ...present) {
  const duty = hostDuty(room.connect(...present).state, room.presence);
  if (duty) room.apply(duty.event);
  return NAMES.find((name) => room.member(name).id === room.state.room.host);
}

test('a stand-in is host only meanwhile, and cannot make that last', () => {
  const room = playing();
  expect(hostWith(room, 'Ben', 'Cleo')).toBe('Ben');
  expect(outcome(room.decide('Ben', { type: 'remove', member: 'Ana' }))).toBe('host-stays');
  room.do('Ben', { type: 'set-room', private: true });
  expect(outcome(room.decide('Ben', { type: 'set-room', private: false }))).toBe('owner-opens');
  room.do('Ben', { type: 'make-host', member: 'Cleo' }).do('Cleo', { type: 'make-host', member: 'Cleo' });
  expect([hostWith(room, 'Ben', 'Cleo'), hostWith(room, ...NAMES)]).toEqual(['Cleo', 'Ana']);
});

test.each([
  ['handed it on', (room) => room.do('Ana', { type: 'make-host', member: 'Ben' }), NAMES, 'Ben'],
  [
    'lost it under the first release',
    (room) => room.apply({ type: 'hosted', member: room.member('Ben').id }),
    NAMES,
    'Ben',
  ],
  [
    'muted Ben and left',
    (room) => room.do('Ana', { type: 'mute', member: 'Ben', muted: true }),
    ['Ben', 'Cleo'],
    'Cleo',
  ],
  ['left an unhurried room', (room) => set(room, { unhurried: true }), ['Ben', 'Cleo'], 'Ana'],
])('who has the role when Ana has %s', (_, change, present, host) => {
  expect(hostWith(change(playing()), ...present)).toBe(host);
});
