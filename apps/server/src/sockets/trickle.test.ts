import { EventEmitter } from 'node:events';
import { setImmediate as nextPass } from 'node:timers/promises';
import { range } from '@tableside/rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import { departGradually } from './departures.ts';
import { joinLane } from './lane.ts';
import { allTrickled } from './trickle.ts';

/** Each job that is made with this takes a millisecond, on a clock that otherwise stands still. */
function slowJobs() {
  const done = [];
  const now = vi.spyOn(performance, 'now').mockImplementation(() => done.length);
  onTestFinished(() => now.mockRestore());
  return { done, job: (name) => () => void done.push(name) };
}

function laneOf(count: number) {
  const place = {};
  const sockets = range(count).map(() => Object.assign(new EventEmitter(), { disconnect: vi.fn() }));
  const logger = { error: vi.fn() };
  return { sockets, logger, send: sockets.map((socket) => joinLane(place, socket, logger)).at(-1) };
}

test('a table is told at once, though a crowd elsewhere is still being told', async () => {
  const { done, job } = slowJobs();
  const [crowd, table] = [laneOf(100), laneOf(4)];
  for (const number of range(100)) crowd.send(job(number));
  await nextPass();
  table.send(job('table'));
  expect(done).toEqual([0, 1, 'table']);
  await allTrickled();
  expect(done.filter((name) => name !== 'table')).toEqual(range(100));
});

test('what is said after a crowd has left does not overtake what was said before', async () => {
  const { done, job } = slowJobs();
  const { send, sockets } = laneOf(100);
  send(job('first'));
  for (const socket of sockets.slice(1)) socket.emit('disconnect');
  send(job('second'));
  await nextPass();
  send(job('third'));
  expect(done).toEqual(['first', 'second', 'third']);
});

test('sockets that end together are seen to a few at a time, and every one in the end', async () => {
  const { done, job } = slowJobs();
  const streams = range(50).map((number) => new EventEmitter().on('close', job(number)));
  streams.forEach(departGradually);
  for (const stream of streams) stream.emit('close');
  await nextPass();
  expect(done).toEqual([0, 1]);
  await allTrickled();
  expect(done).toEqual(range(50));
});

test('a message to a crowd that cannot be written costs its own socket, and nothing else', async () => {
  const { done, job } = slowJobs();
  const { send, sockets, logger } = laneOf(100);
  send(() => JSON.stringify(1n));
  send(job('next'));
  await allTrickled();
  expect(done).toEqual(['next']);
  expect(sockets.at(-1).disconnect).toHaveBeenCalled();
  expect(logger.error).toHaveBeenCalledOnce();
});
