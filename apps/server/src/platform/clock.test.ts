import { expect, test, vi } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { AwakeClock } from './clock.ts';

const HOUR = 3_600_000;

test.each([
  ['the process is stopped', (machine) => machine.jump(HOUR), 1],
  ['the machine is suspended, and its own clock with it', (machine) => (machine.suspendedMs += HOUR), 1],
  ['the time of day is set forward', (machine) => (machine.steppedMs += HOUR), 0],
  ['the time of day is set back', (machine) => (machine.steppedMs -= HOUR), 0],
])('a wait goes on where it was after %s', async (_, mishap, wakes) => {
  const machine = new FakeClock();
  const clock = new AwakeClock(machine);
  const [began, ring, woke] = [clock.now(), vi.fn(), vi.fn()];
  clock.onWake(woke);
  clock.after(10_000, ring);
  await machine.advance(4000);
  await mishap(machine);
  await machine.advance(5999);
  expect([clock.now() - began, ring.mock.calls.length, woke.mock.calls.length]).toEqual([9999, 0, wakes]);
  await machine.advance(1);
  expect([ring.mock.calls.length, clock.date()]).toEqual([1, machine.date()]);
});

test('a moment of being busy is no sleep, and a wait can be cancelled after one', async () => {
  const machine = new FakeClock();
  const clock = new AwakeClock(machine);
  const [soon, late] = [vi.fn(), vi.fn()];
  clock.after(1000, soon);
  const cancel = clock.after(5000, late);
  await machine.jump(2000);
  expect(soon).toHaveBeenCalledOnce();
  await machine.jump(HOUR);
  cancel();
  await machine.advance(5000);
  expect(late).not.toHaveBeenCalled();
});
