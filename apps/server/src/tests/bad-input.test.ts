import { join } from 'node:path';
import { Api } from '@tableside/client';
import { games } from '@tableside/games';
import { commandSchema, ERROR_CODES } from '@tableside/protocol';
import { findGame, range } from '@tableside/rules';
import fc from 'fast-check';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { spawnServer } from '../testing/daemon.ts';
import { playOn } from '../testing/endless.ts';
import { post, rawSocket, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { must, nextMove, openRoom, playOne, startTable } from '../testing/table.ts';

const MESSAGES = Number(process.env.BAD_MESSAGES ?? 6000);

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    '',
    '__proto__',
    'constructor',
    '\u0000',
    '\ud800',
    -1,
    2 ** 53,
    1.5,
    { toString: 1 },
    { length: { toString: 0 } },
  ),
);
const some = (...values) => fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 6 }, junk);
const small = some(0, 1, 2, 3, 5, 20, 'pile');
const stones = some({}, { gold: 1 }, { black: 126 }, { gold: -1 });
const move = fc.record({
  type: some(
    'add',
    'roll',
    'take',
    'drop',
    'pass',
    'place',
    'shift',
    'propose',
    'agree',
    'rob',
    'offer',
    'accept',
    'withdraw',
    'card',
  ),
  ...Object.fromEntries(
    ['number', 'item', 'dragon', 'from', 'to', 'deal', 'victim', 'with', 'offer'].map((key) => [key, small]),
  ),
  turnBack: some(true, false),
  colour: some('gold', 'black'),
  adventurer: some('thief', 'champion'),
  card: some('recall', 'ward', 'shifting-dust'),
  shares: fc.array(stones, { maxLength: 7 }),
  give: stones,
  want: stones,
});
const types = commandSchema.options.map(({ shape }) => shape.type.value);
const fields = {
  text: some('hi'),
  game: some(...games.map(({ id }) => id)),
  options: some({}),
  name: some('Zed'),
  role: some('spectator'),
  pass: some('p'.repeat(22)),
};
const command = fc.record(
  {
    type: some(...types, ...Array(20).fill('move')),
    move,
    member: small,
    muted: some(false),
    locked: some(false),
    turnSeconds: some(null),
    unhurried: some(true, false),
    request: some('r'),
    granted: some(true),
    ...fields,
  },
  { requiredKeys: ['type', 'move'] },
);

test(
  `${MESSAGES} malformed or out-of-place messages and requests stop nothing`,
  { timeout: 60_000 + MESSAGES * 10 },
  async () => {
    const server = await spawnServer();
    const bystanders = playOn(await startTable(server.url, 'deep-sea', 3), 10);
    const outcomes = new Set();
    for (const [index, { id }] of games.entries()) {
      const { code, tokens } = await openRoom(server.url, id);
      const sockets = await Promise.all(
        [...tokens, undefined].map((token) => rawSocket(server.url, code, token)),
      );
      const { room } = await sockets[0].emitWithAck('sync');
      let phase = 0;
      sockets
        .at(-1)
        .on('u', (_, now) => (phase = now))
        .on('snapshot', (snapshot) => (phase = snapshot.phase));
      must(await sockets[0].send({ type: 'start' }));

      const message = fc.asyncProperty(
        fc.nat(tokens.length),
        fc.oneof({ arbitrary: command, weight: 9 }, junk),
        async (sender, body) => {
          // Aiming at a real member gets past the schema, except with the one command that would end this test's sockets.
          const member =
            body?.type === 'remove'
              ? 'nobody'
              : (room.seats.find((_, seat) => seat === body?.member)?.member ?? body?.member);
          const ack = await (body?.type === undefined
            ? sockets[sender].emitWithAck('command', body)
            : sockets[sender].send({ phase, ...body, member }));
          outcomes.add(ack.error?.code ?? 'ok');
          expect(
            ack.ok ||
              (ERROR_CODES.includes(ack.error.code) &&
                ack.error.code !== 'internal' &&
                ack.error.message !== ''),
          ).toBe(true);
        },
      );
      await fc.assert(message, { seed: index, numRuns: Math.ceil(MESSAGES * 0.3) });

      const path = fc
        .tuple(
          some(code),
          some('members', 'claims', 'requests', 'summary', 'history.csv', 'matches/1', 'matches/-1', '%'),
        )
        .map(
          ([name, rest]) =>
            `/${encodeURIComponent(JSON.stringify(name).replaceAll('"', ''))}/${typeof rest === 'string' ? rest : ''}`,
        );
      const request = fc.asyncProperty(
        fc.oneof(path, fc.constant('')),
        fc.option(fc.oneof(fc.record(fields, { requiredKeys: [] }), junk)),
        async (end, body) => {
          const url = `${server.url}/api/rooms${end}`;
          const response = await (body === null ? fetch(url) : post(url, body));
          const text = await response.text();
          expect(response.status).toBeLessThan(500);
          expect(response.ok || typeof JSON.parse(text).error.message === 'string').toBe(true);
        },
      );
      await fc.assert(request, { seed: index, numRuns: Math.ceil(MESSAGES / 30) });
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(['ok', 'invalid', 'forbidden', 'illegal']));
    await bystanders.audit(new Api(server.url));
    expect(server.output).not.toContain('"level":50');
  },
);

test('null, wrong types, extra arguments, no callback, deep nesting and an oversized body are refused', async () => {
  const server = await spawnServer();
  const { code, tokens, players } = await startTable(server.url);
  const socket = await rawSocket(server.url, code, tokens[0]);
  for (const event of ['command', 'sync', 'unknown', 'error']) {
    const sender = await rawSocket(server.url, code, tokens[1]);
    for (const args of [[], [null], [1, 2, 3], ['text', {}], [Buffer.from('bytes')], [() => 1, 2]])
      sender.emit(event, ...args);
  }
  const deep = JSON.parse('['.repeat(1500) + ']'.repeat(1500));
  for (const body of [
    null,
    7,
    [],
    { id: 'x' },
    { type: 'start', id: { length: { toString: 0 } } },
    { id: 'x'.repeat(65), type: 'start' },
    { id: 'x', type: 'move', phase: 1, move: deep },
    { id: 'x', type: 'configure', options: deep },
  ]) {
    expect(await socket.emitWithAck('command', body, 'extra')).toEqual(refused('invalid'));
  }
  expect(await socket.emitWithAck('sync', null, 2)).toMatchObject({ seat: 0 });
  await expect(socket.send({ type: 'chat', text: 'a'.repeat(17_000) })).rejects.toThrow('disconnected');
  for (const frame of ['2[', '2{"a":1}', '9', '51-["command",{"_placeholder":true,"num":9}]'])
    (await rawSocket(server.url, code)).io.engine.write(frame);
  await playOne(players);
  expect(server.child.exitCode).toBeNull();
});

test('a client that stops reading is cut off before the server holds much for it', async () => {
  const { url } = await serve();
  const { code, tokens, players } = await startTable(url);
  await Promise.all(range(100).map(() => players[0].send({ type: 'chat', text: '語'.repeat(500) })));
  const deaf = await rawSocket(url, code);
  await players[0].until(({ room }) => room.spectators === 1);
  deaf.io.engine.transport.ws.pause();
  for (let count = 0; count < 400; count++) deaf.emit('sync', () => undefined);
  await expect.poll(() => players[0].snapshot.room.spectators, { timeout: 8000 }).toBe(0);
  deaf.io.engine.transport.ws.terminate();
  expect((await rawSocket(url, code, tokens[0])).connected).toBe(true);
});

test.each(['apply', 'view'])("a bug in one game's %s affects that room alone", async (part) => {
  let broken = false;
  const [dots, deepSea] = ['dots', 'deep-sea'].map((id) => findGame(games, id));
  const buggy = { ...dots, [part]: (...args) => (broken ? null.field : dots[part](...args)) };
  const { url } = await serve({ catalogue: [buggy, deepSea] });
  const [{ players }, other] = [await startTable(url), await startTable(url, 'deep-sea', 2)];
  const mover = players[players[0].snapshot.view.turn];
  broken = true;
  expect(await mover.move(nextMove(mover))).toEqual(refused('internal', 'Nothing has changed'));
  await playOne(other.players);
  broken = false;
  await playOne(players);
  expect(mover.snapshot.view.added.toSorted()).toEqual([0, 0, 0, 1]);
});

test.each([
  ["UPDATE entries SET body = '{oops'", 'damaged at entry 2'],
  [
    `UPDATE entries SET body = json_set(body, '$.event', json('{"type":"timed-out"}'))`,
    'cannot be replayed at entry 2',
  ],
  ["UPDATE entries SET body = json_set(body, '$.v', 99)", 'newer Tableside'],
  ['DELETE FROM entries', 'damaged at entry 2'],
])('one log spoiled by %s affects that room alone', async (damage, words) => {
  const server = await serve();
  const [bad, good] = [await openRoom(server.url), await openRoom(server.url)];
  await server.close();
  const db = new Database(join(server.folder, 'tableside.db'));
  db.exec(`${damage} WHERE code = '${bad.code}' AND position = 2`);
  db.close();
  const { api } = await server.again();
  expect([await api.room(bad.code), (await api.room(good.code)).ok]).toEqual([
    refused('internal', words),
    true,
  ]);
});
