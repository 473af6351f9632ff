import { systemClock } from '@tableside/protocol';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MAX_WAITING, Queue, SCENE_MS } from './queue.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A game whose view is a number. A `walk` adds one in two steps of 100 ms. */
const ui = {
  perform: (view, { type }) =>
    type === 'walk' ? [0.5, 1].map((part) => ({ view: view + part, ms: 100 })) : [],
  sceneRole: ({ type }) => ({ end: 'opens', deal: 'keeps' })[type],
};

function start({ still = false, patient = false, log = [] } = {}) {
  let present = { view: 0, log, winners: null, phase: 0 };
  const told = [];
  const queue = new Queue(present, {
    ui,
    clock: { ...systemClock, now: () => Date.now() },
    still: () => still,
    patient: () => patient,
    onchange: (_, progress) => told.push(...progress.told),
  });
  function move(types, { pace = 'in turn', winners = null } = {}) {
    const lines = types.map((type) => ({ type }));
    const view = present.view + types.filter((type) => type === 'walk').length;
    present = { view, log: [...present.log, ...lines], winners, phase: present.phase + 1 };
    queue.add(present, lines, pace);
  }
  return { queue, move, told, present: () => present };
}

test('the log, the question and the winners never run ahead of the board', () => {
  const { queue, move, told } = start();
  move(['walk'], { winners: [1] });
  expect(queue.showing).toMatchObject({ view: 0.5, log: [], phase: 0, winners: null, behind: true });
  expect(told).toEqual([]);
  vi.advanceTimersByTime(100);
  expect(queue.showing).toMatchObject({ view: 1, log: [{ type: 'walk' }], winners: null, behind: true });
  vi.advanceTimersByTime(100);
  expect(queue.showing).toMatchObject({ view: 1, phase: 1, winners: [1], behind: false });
});

test('it hurries when moves are waiting, and tells each line once, in order', () => {
  const { queue, move, told, present } = start();
  for (let count = 0; count < 4; count++) move(['walk']);
  vi.advanceTimersByTime(500);
  expect(queue.showing).toMatchObject({ view: 4, behind: false });
  expect(told).toEqual(present().log);
});

test.each([
  ['too much is waiting', ({ move }) => Array.from({ length: MAX_WAITING }, () => move(['walk']))],
  ['a move must be shown at once', ({ move }) => move(['end', 'walk'], { pace: 'at once' })],
  ['the viewer taps', ({ queue }) => queue.hurry()],
])('it goes straight to the present when %s, and still tells everything', (_, cause) => {
  const table = start();
  table.move(['walk']);
  cause(table);
  expect(table.queue.showing).toMatchObject({ ...table.present(), behind: false });
  expect(table.told).toEqual(table.present().log);
});

test('without motion nothing travels, but a scene still has its time', () => {
  const { queue, move } = start({ still: true });
  move(['walk', 'end', 'deal']);
  expect(queue.showing).toMatchObject({ view: 1, scene: { type: 'end' }, behind: false });
  move(['walk']);
  queue.hurry();
  vi.advanceTimersByTime(SCENE_MS - 1);
  expect(queue.showing).toMatchObject({ view: 1, scene: { type: 'end' }, behind: true });
  vi.advanceTimersByTime(1);
  expect(queue.showing).toMatchObject({ view: 2, scene: undefined, behind: false });
});

test('where nobody is kept waiting, a scene stays until it is put away, however much waits behind it', () => {
  const { queue, move, present } = start({ patient: true });
  move(['end']);
  for (let count = 0; count <= MAX_WAITING; count++) move(['walk']);
  vi.advanceTimersByTime(100 * SCENE_MS);
  expect(queue.showing).toMatchObject({ view: 0, scene: { type: 'end' } });
  queue.closeScene();
  vi.runAllTimers();
  expect(queue.showing).toMatchObject({ ...present(), scene: undefined });
});

test('a scene that was put away does not come back after a lost connection', () => {
  const { queue, move, present } = start();
  move(['end']);
  queue.closeScene();
  queue.catchUp(structuredClone(present()));
  expect(queue.showing.scene).toBeUndefined();
});

test('the finale waits for the last scene, until it is put away', () => {
  const { queue, move } = start();
  move(['end'], { winners: [0] });
  expect(queue.showing).toMatchObject({ scene: { type: 'end' }, winners: null });
  queue.closeScene();
  expect(queue.showing).toMatchObject({ scene: undefined, winners: [0] });
});

test.each([
  [['walk', 'end', 'deal', 'notice'], { type: 'end' }],
  [['end', 'deal', 'walk'], undefined],
])('a page that opens after %j finds the scene %j', (types, scene) => {
  expect(start({ log: types.map((type) => ({ type })) }).queue.showing.scene).toEqual(scene);
});
