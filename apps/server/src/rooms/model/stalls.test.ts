import { LIMITS } from '@tableside/protocol';
import { hashOf } from '@tableside/rules';
import { expect, test } from 'vitest';
import { ModelRoom } from '../../testing/model.ts';
import { decideClaim, decideRequest } from './decide-admission.ts';
import { dropoutDuty, hostDuty } from './duties.ts';
import { countdownOf, roomOf } from './projection.ts';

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

test.each([
  [{ type: 'issue-pass', pass: 'p'.repeat(22) }, 'owners-own'],
  [{ type: 'stand' }, 'owners-own'],
  [{ type: 'mute', muted: true }, 'owners-own'],
  [{ type: 'cover' }, 'covered'],
])('a stand-in does to the host only what the host can undo: %j', (order, answer) => {
  const room = playing();
  hostWith(room, 'Ben', 'Cleo');
  expect(outcome(room.wait(PATIENCE).decide('Ben', { ...order, member: 'Ana' }))).toBe(answer);
});

test("nobody can ask for the host's seat, and a stand-in cannot grant what an earlier release let someone ask", () => {
  const room = playing();
  hostWith(room, 'Ben', 'Cleo');
  expect(outcome(decideRequest(room.wait(PATIENCE).facts, 'ana', 'thief'))).toBe('owners-own');
  room.apply({ type: 'seat-requested', member: 'ana', tokenHash: 'thief' });
  const [{ id: request }] = roomOf(room.state, room.presence).requests;
  const answer = (granted) => outcome(room.decide('Ben', { type: 'answer-request', request, granted }));
  expect([answer(true), answer(false)]).toEqual(['owners-own', 'request-answered']);
});

test('a pass that a stand-in made does not open a seat whose player has since been made host', () => {
  const room = playing();
  hostWith(room, 'Ben');
  const pass = 'p'.repeat(22);
  room.wait(PATIENCE).do('Ben', { type: 'issue-pass', member: 'Cleo', pass });
  hostWith(room, ...NAMES);
  room.do('Ana', { type: 'make-host', member: 'Cleo' }).connect('Ana', 'Ben');
  expect(outcome(decideClaim(room.facts, hashOf(pass), 'thief'))).toBe('owners-own');
});

test.each([
  [LIMITS.abandonAfterMs - 1, 'owner-may-return'],
  [LIMITS.abandonAfterMs, 'abandoned'],
])("a stand-in abandons the host's match after %i ms: %s", (ms, answer) => {
  const room = playing();
  hostWith(room, 'Ben', 'Cleo');
  expect(outcome(room.wait(ms).decide('Ben', { type: 'abandon' }))).toBe(answer);
});

test('a stand-in who makes the room unhurried and leaves is stood in for in turn', () => {
  const room = playing();
  hostWith(room, 'Ben', 'Cleo');
  expect(hostWith(room.do('Ben', { type: 'set-room', unhurried: true }), 'Cleo')).toBe('Cleo');
});

const lobby = () => new ModelRoom('deep-sea', 'Ben', 'Cleo');
const results = () => until(playing(), ({ over }) => over);
const calling = (room, ms = LIMITS.answerMs) => room.do('Ben', { type: 'nudge', member: 'Ana' }).wait(ms);

test.each([
  ['in the lobby', () => calling(lobby()), 'hosted'],
  ['at the results', () => calling(results()), 'hosted'],
  ['who was not nudged', () => lobby().wait(PATIENCE), 'nudge-first'],
  ['who still has time to answer', () => calling(lobby(), LIMITS.answerMs - 1), 'host-may-answer'],
  ['who answered', () => calling(lobby()).do('Ana', { type: 'here' }), 'nudge-first'],
  ['who did anything else', () => calling(lobby()).do('Ana', { type: 'chat', text: 'hm' }), 'nudge-first'],
  ['of an unhurried room', () => calling(set(lobby(), { unhurried: true })), 'cannot-stand-in'],
  [
    'as a watcher, with a player there',
    () => calling(lobby().do('Cleo', { type: 'stand' })),
    'cannot-stand-in',
  ],
  [
    'as a watcher, with no player there',
    () => calling(lobby().do('Ben', { type: 'stand' }).do('Cleo', { type: 'stand' })),
    'hosted',
  ],
  ['in a match', () => calling(onTurn('Ana')), 'nudge-first'],
])('standing in for an idle host %s', (_, room, answer) => {
  expect(outcome(room().decide('Cleo', { type: 'stand-in' }))).toBe(answer);
});

test('an idle host has the role back on doing something, and not merely for an open page', () => {
  const room = calling(lobby()).do('Ben', { type: 'stand-in' }).do('Ben', { type: 'start' });
  room.do('Ana', {
    type: 'entropy',
    commitment: roomOf(room.state, room.presence).luck.commitment,
    bytes: 'ab',
  });
  expect(hostWith(room, ...NAMES)).toBe('Ben');
  expect(hostWith(room.do('Ana', { type: 'here' }), ...NAMES)).toBe('Ana');
});

test('in an unhurried room, only the host and those in a negotiation can start its clock', () => {
  const isWithoutCleo = ({ timer, waitingOn }) => timer && waitingOn.length > 1 && !waitingOn.includes(2);
  const room = until(set(playing('dragons-gold'), { unhurried: true }), isWithoutCleo);
  const order = { type: 'start-clock', phase: room.state.phase };
  expect(NAMES.map((name) => outcome(room.decide(name, order)))).toEqual([
    'clock-started',
    'clock-started',
    'not-your-clock',
  ]);
  expect(outcome(room.do('Ben', order).decide('Ana', order))).toBe('no-clock-waits');
});
