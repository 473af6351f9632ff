import { NO_CHANGE } from '@tableside/protocol';
import { expect, test } from 'vitest';
import { RoomClient } from './room-client.ts';

const OK = { ok: true };
const problem = (code) => ({ code, reason: code, params: {}, message: code });
const refusal = (code) => ({ ok: false, error: problem(code) });
const chat = (text) => ({ type: 'chat', text });
const update = (revision) => [revision, revision, NO_CHANGE, []];

const snapshot = ({ contributors = [], ...changes } = {}) => ({
  room: { luck: { commitment: 'hash', contributors } },
  member: 'ana',
  seat: null,
  phase: 0,
  revision: 0,
  view: null,
  clock: null,
  chat: [],
  log: [],
  ...changes,
});

/** A client whose clock and server are in the test's hands. `links` has each connection that it has dialled. */
function online(first = snapshot()) {
  let now = 0;
  const timers = new Set();
  const clock = {
    now: () => now,
    after(ms, run) {
      const timer = { due: now + ms, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  function pass(ms) {
    now += ms;
    for (const timer of timers) if (timer.due <= now && timers.delete(timer)) timer.run();
  }
  const links = [];
  const client = new RoomClient((events) => {
    const link = { ...events, sent: [], syncs: [] };
    links.push(link);
    return {
      command: (command, reply) => link.sent.push({ ...command, reply }),
      sync: (reply) => link.syncs.push(reply),
      close: () => undefined,
    };
  }, clock);
  links[0].snapshot(first);
  return { client, links, link: links[0], pass };
}

test.each([
  ['success', OK, { resent: false, syncs: 0 }],
  ['illegal', refusal('illegal'), { resent: false, syncs: 0 }],
  ['internal', refusal('internal'), { resent: false, syncs: 0 }],
  ['stale', refusal('stale'), { resent: false, syncs: 1 }],
  ['unavailable', refusal('unavailable'), { resent: true, syncs: 0 }],
  ['rate-limited', refusal('rate-limited'), { resent: true, syncs: 0 }],
])('after a command is answered with %s', async (_, ack, { resent, syncs }) => {
  const { client, link, pass } = online();
  const answer = client.send(chat('hi'));
  const [{ id, reply }] = link.sent;
  reply(ack);
  pass(500);
  expect([link.sent.map((command) => command.id), link.syncs.length]).toEqual([
    resent ? [id, id] : [id],
    syncs,
  ]);
  link.sent[1]?.reply(OK);
  expect(await answer).toEqual(resent ? OK : ack);
});

test('commands go one at a time, in order', () => {
  const { client, link } = online();
  for (const text of ['one', 'two']) void client.send(chat(text));
  expect(link.sent.map(({ text }) => text)).toEqual(['one']);
  link.sent[0].reply(OK);
  expect(link.sent.map(({ text }) => text)).toEqual(['one', 'two']);
});

test.each([
  ['ends', ({ link }) => link.down()],
  ['is refused for now', ({ link }) => link.down(problem('unavailable'))],
  ['falls silent', ({ pass }) => pass(8000)],
])('when the link %s, an unanswered command goes again on a new one, with the same id', (_, breakLink) => {
  const world = online();
  const { client, links, pass } = world;
  void client.send(chat('hi'));
  breakLink(world);
  expect(client.status).toBe('offline');
  pass(200);
  links[1].snapshot(snapshot());
  links[0].sent[0].reply(OK);
  expect([client.status, client.pending.length, links[1].sent[0].id]).toEqual([
    'online',
    1,
    links[0].sent[0].id,
  ]);
});

test.each(['unauthorized', 'not-found', 'forbidden'])(
  'a client that is refused as %s ends, and says so to all who wait',
  async (code) => {
    const { client, links, link, pass } = online();
    const waiting = [
      client.send(chat('hi')),
      client.sync(),
      client.until(() => false).catch(({ message }) => message),
    ];
    link.down(problem(code));
    pass(60_000);
    expect(await Promise.all(waiting)).toEqual([refusal(code), undefined, code]);
    expect([client.status, links.length]).toEqual(['closed', 1]);
  },
);

test.each([
  ['in order', [1, 2], { phase: 2, syncs: 0 }],
  ['twice', [1, 2, 1], { phase: 2, syncs: 0 }],
  ['with a gap', [1, 3, 4], { phase: 1, syncs: 1 }],
])('updates that arrive %s', (_, revisions, outcome) => {
  const { client, link } = online();
  for (const revision of revisions) link.update(update(revision));
  expect({ phase: client.snapshot.phase, syncs: link.syncs.length }).toEqual(outcome);
});

test.each([
  ['running', false, 2000, 3000],
  ['run out', false, 9000, 0],
  ['paused', true, 2000, 5000],
])('the time left on a clock that is %s', (_, paused, ms, left) => {
  const { client, pass } = online(snapshot({ clock: { remainingMs: 5000, paused } }));
  pass(ms);
  expect(client.remainingMs()).toBe(left);
});

test('a command that is too long is refused without being sent', async () => {
  const { client, link } = online();
  expect((await client.send(chat('語'.repeat(6000)))).error.reason).toBe('command-too-large');
  expect(link.sent).toEqual([]);
});

test.each([
  ['watches', [{}], 0],
  ['sits', [{ seat: 0 }, { seat: 0 }], 1],
  ['has added bytes from another tab', [{ seat: 0, contributors: ['ana'] }], 0],
  ['stands, sits again and is still listed', [{ seat: 0 }, {}, { seat: 0, contributors: ['ana'] }], 1],
  ['stands, sits again and is no longer listed', [{ seat: 0 }, {}, { seat: 0 }], 2],
])('how often a member adds to the luck who %s', (_, snapshots, times) => {
  const { link } = online();
  for (const changes of snapshots) {
    link.snapshot(snapshot(changes));
    link.sent.at(-1)?.reply(OK);
  }
  expect(link.sent.map(({ type }) => type)).toEqual(Array(times).fill('entropy'));
});

test.each([
  ['takes', OK, true],
  ['refuses', refusal('illegal'), false],
])('bytes that the server %s', async (_, ack, kept) => {
  const { client, link } = online(snapshot({ seat: 0 }));
  link.sent[0].reply(ack);
  await Promise.resolve();
  expect(client.contributions.get('hash')).toBe(kept ? link.sent[0].bytes : undefined);
});
