// The conformance suite is itself tested, on Pebbles with faults planted in it.
import { toAll, toOnly } from '@tableside/rules';
import { checksFor, trialOf } from '@tableside/rules/conformance';
import { seedsFor } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import { game as pebbles } from '../starter/pebbles/rules/game.ts';
import { specimen } from '../starter/pebbles/tests/specimen.ts';

function failedChecks(planted, specimenChanges) {
  const trial = trialOf(
    { ...specimen, game: { ...pebbles, ...planted }, ...specimenChanges },
    2,
    {},
    seedsFor(2),
  );
  const { checks } = checksFor(trial);
  return Object.keys(checks).filter((title) => {
    try {
      checks[title](trial);
      return false;
    } catch {
      return true;
    }
  });
}

const after = (change) => ({ apply: (...args) => change(pebbles.apply(...args)) });
const withCue = (cueFor) => after(({ state, cues }) => ({ state, cues: [...cues, cueFor(state)] }));
const withStatus = (changesFor) => ({
  status(state) {
    const status = pebbles.status(state);
    return status.over ? status : { ...status, ...changesFor(state, status) };
  },
});

test('the example game passes every check', () => {
  expect(failedChecks({})).toEqual([]);
});

let calls = 0;

test.each([
  ['a constant question', withStatus(() => ({ question: 1 })), 'raises its question'],
  ['a question that goes back', withStatus(({ turns }) => ({ question: turns % 2 })), 'raises its question'],
  ['its secret in every cue', withCue(({ bag }) => toAll({ type: 'left', bag })), 'out of its cues'],
  [
    'a hint of its secret in a cue',
    withCue(({ bag }) => toAll({ type: bag % 2 ? 'odd' : 'even' })),
    'out of its cues',
  ],
  [
    'its secret sent to one player',
    withCue(({ bag }) => toOnly([1], { type: 'left', bag })),
    'out of its cues',
  ],
  ['its secret in a view', { view: pebbles.reveal }, 'out of its views'],
  ['its secret in its question', withStatus(({ bag }) => ({ question: 25 - bag })), 'its status'],
  [
    'a cue that skips a player',
    withCue(() => ({ to: { except: [0] }, cue: { type: 'psst' } })),
    'tells the spectator',
  ],
  ['a cue that JSON changes', withCue(() => toAll({ type: 'when', at: undefined })), 'survive JSON'],
  ['luck of its own', after(({ state, cues }) => ({ state: { ...state, calls: calls++ }, cues })), 'replays'],
  [
    'pebbles from nowhere',
    after(({ state, cues }) => ({ state: { ...state, taken: [30, 0] }, cues })),
    'its pieces',
  ],
  [
    'a state that it alters',
    { apply: (state, ...rest) => pebbles.apply(Object.assign(state, { seen: 1 }), ...rest) },
    'changes nothing',
  ],
  [
    'a wait on the wrong seat',
    withStatus((_, { waitingOn }) => ({ waitingOn: [1 - waitingOn[0]] })),
    'who can move',
  ],
  ['seven seats', { seats: { min: 2, max: 7 } }, 'at most six'],
])('a game with %s fails', (_, planted, check) => {
  expect(failedChecks(planted)).toContainEqual(expect.stringContaining(check));
});

test.each([
  ['none', undefined],
  ['one that changes nothing', (state) => state],
])('a game with a secret fails if its disguise is %s', (_, disguise) => {
  expect(failedChecks({}, { disguise })).toEqual([expect.stringContaining('disguise')]);
});

test('a game with no secret needs no disguise, and its secrecy is reported as not checked', () => {
  expect(failedChecks({ view: pebbles.reveal }, { disguise: undefined })).toEqual([]);
  const { checks, unchecked } = checksFor({ ...specimen, disguise: undefined });
  const aboutSecrets = (titles) => titles.filter((title) => title.includes('keeps secrets'));
  expect(aboutSecrets(Object.keys(checks))).toEqual([]);
  expect(aboutSecrets(unchecked)).toEqual(aboutSecrets(Object.keys(checksFor(specimen).checks)));
});

test('a game that confides in one player fails if it has no disguise', () => {
  const confiding = { view: pebbles.reveal, ...withCue(() => toOnly([1], { type: 'psst' })) };
  expect(failedChecks(confiding, { disguise: undefined })).toEqual([expect.stringContaining('no disguise')]);
});
