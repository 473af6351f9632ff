import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { range } from '@tableside/rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import { departInTurn } from './departures.ts';
import { Lane } from './lane.ts';

/** Each job that is made with this takes a millisecond, on a clock that otherwise stands still. */
function slowJobs() {
  const done = [];
  const now = vi.spyOn(performance, 'now').mockImplementation(() => done.length);
  onTestFinished(() => now.mockRestore());
  return { done, job: (name) => () => void done.push(name) };
}

function laneOf(count: number) {
  const place = {};
  const sockets = range(count).map(() => new EventEmitter());
  return { sockets, lane: sockets.map((socket) => Lane.of(place, socket)).at(-1) };
}

test('a table is told at once, though a crowd elsewhere is still being told', async () => {
  const { done, job } = slowJobs();
  const [crowd, table] = [laneOf(100).lane, laneOf(4).lane];
  for (const number of range(100)) crowd.send(job(number));
  await nextTurn();
  table.send(job('table'));
  expect(done).toEqual([0, 1, 'table']);
  while (done.length <= 100) await nextTurn();
  expect(done.filter((name) => name !== 'table')).toEqual(range(100));
});

test('what is said after a crowd has left does not overtake what was said before', async () => {
  const { done, job } = slowJobs();
  const { lane, sockets } = laneOf(100);
  lane.send(job('first'));
  for (const socket of sockets.slice(1)) socket.emit('disconnect');
  lane.send(job('second'));
  await nextTurn();
  lane.send(job('third'));
  expect(done).toEqual(['first', 'second', 'third']);
});

test('sockets that end together are seen to a few at a time, and every one in the end', async () => {
  const { done, job } = slowJobs();
  const streams = range(50).map((number) => new EventEmitter().on('close', job(number)));
  streams.forEach(departInTurn);
  for (const stream of streams) stream.emit('close');
  await nextTurn();
  expect(done).toEqual([0, 1]);
  while (done.length < 50) await nextTurn();
  expect(done).toEqual(range(50));
});
