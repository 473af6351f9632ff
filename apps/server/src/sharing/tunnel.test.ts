import { expect, test } from 'vitest';
import { FakeClock } from '../testing/fake-clock.ts';
import { Tunnel } from './tunnel.ts';

/** A tunnel whose programs print and end when they are told to. */
function scripted() {
  const clock = new FakeClock();
  const children = [];
  const states = [];
  const entrance = { fault: undefined, inUse: false, faultOf: async () => entrance.fault };
  const run = (_, print) => {
    const child = { print, at: clock.now(), hasEnded: false };
    child.ended = new Promise((resolve) => (child.end = () => resolve((child.hasEnded = true))));
    return children[children.push(child) - 1];
  };
  const program = {
    name: 'command',
    command: () => '',
    read: (line) => ({ address: /https:\S+/.exec(line)?.[0] }),
  };
  const tunnel = new Tunnel(program, 1, { entrance, clock, run }, (state) => states.push(state));
  return { clock, children, entrance, tunnel, state: () => states.at(-1) };
}

async function working() {
  const all = scripted();
  all.children[0].print('https://one');
  await all.clock.advance(2000);
  expect(all.state()).toMatchObject({ status: 'on', url: 'https://one' });
  return all;
}

test('a program that keeps ending is started again after longer and longer, until one has worked for a while', async () => {
  const { clock, children, state } = scripted();
  async function waitAfterEnding() {
    const [count, endedAt] = [children.length, clock.now()];
    children.at(-1).print('no route');
    children.at(-1).end();
    while (children.length === count) await clock.advance(1000);
    return (children.at(-1).at - endedAt) / 1000;
  }
  const waits = [];
  while (waits.length < 8) waits.push(await waitAfterEnding());
  expect(waits).toEqual([1, 2, 4, 8, 16, 32, 60, 60]);
  expect(state()).toMatchObject({ status: 'failing', cause: 'The tunnel ended: no route' });
  children.at(-1).print('https://two');
  await clock.advance(70_000);
  expect(await waitAfterEnding()).toBe(1);
});

test('an address that fails for a moment is kept, and nothing is said', async () => {
  const { clock, children, entrance, state } = await working();
  entrance.fault = 'it answers 530';
  await clock.advance(35_000);
  expect(state().status).toBe('on');
  entrance.fault = undefined;
  await clock.advance(600_000);
  expect([state().status, children.length]).toEqual(['on', 1]);
});

test('a program that lives on after its address has died is replaced', async () => {
  const { clock, children, entrance, state } = await working();
  entrance.fault = 'it answers 530';
  await clock.advance(60_000);
  expect([state().status, children.length]).toEqual(['failing', 1]);
  await clock.advance(170_000);
  expect(children.map(({ hasEnded }) => hasEnded)).toEqual([true, false]);
});

test('but not while visitors are coming through it', async () => {
  const { clock, children, entrance, state } = await working();
  Object.assign(entrance, { fault: 'it cannot be reached', inUse: true });
  await clock.advance(600_000);
  expect([state().status, children.length]).toEqual(['on', 1]);
});

test('once it is closed, nothing is started again', async () => {
  const { clock, children, tunnel } = await working();
  children[0].end();
  await clock.advance(0);
  await tunnel.close();
  await clock.advance(600_000);
  expect([children.length, clock.timers]).toEqual([1, 0]);
});

test("a name of Cloudflare's is not looked up before it can exist, and the next is given longer if it never worked", async () => {
  const { clock, children, entrance } = scripted();
  const asked = [];
  entrance.faultOf = async () => (asked.push(clock.now()), 'no such name');
  async function secondsToFirstCheck() {
    const printedAt = clock.now();
    children.at(-1).print('https://calm-red-fox.trycloudflare.com');
    for (const count = children.length; children.length === count;) await clock.advance(1000);
    return (asked.find((at) => at > printedAt) - printedAt) / 1000;
  }
  expect([await secondsToFirstCheck(), await secondsToFirstCheck()]).toEqual([12, 24]);
});

test('a program that prints no address is reported with its last words, and may still print one', async () => {
  const { clock, children, state } = scripted();
  children[0].print('Are you sure?');
  await clock.advance(30_000);
  expect(state().cause).toBe('The tunnel has printed no https:// address: Are you sure?');
  children[0].print('https://one');
  await clock.advance(2000);
  expect(state().status).toBe('on');
});
