import { hashOf, readRecord, replay } from '@tableside/rules';
import { randomMatch } from '@tableside/rules/testing';
import { describe, expect, test } from 'vitest';
import { dots } from '../rules/game.ts';

const { record } = randomMatch(dots, 4, { games: 1 }, 1);
const text = JSON.stringify(record, null, 2);
const count = record.inputs.length;

describe('an altered record fails and says where', () => {
  test('the record itself passes', () => {
    expect(replay(record, [dots], { commitment: record.luck.commitment })).toMatchObject({
      ok: true,
      value: { seal: record.inputs.at(-1).check },
    });
  });

  test.each([
    [
      'another legal move',
      (r) => (r.inputs[2].move = r.inputs[6].move),
      `Move 3 of ${count} has been altered`,
    ],
    [
      'an illegal move',
      (r) => (r.inputs[6].move = r.inputs[2].move),
      `Move 7 of ${count} is wrong: the rules refuse it`,
    ],
    [
      'a malformed move',
      (r) => (r.inputs[0].move.number = 21),
      `Move 1 of ${count} is wrong: it is malformed`,
    ],
    ['a seat that is not there', (r) => (r.inputs[0].seat = 9), 'there is no seat 9'],
    ['a timeout', (r) => (r.inputs[0] = { timeout: true, check: '' }), 'no timer was running'],
    ['a missing last move', (r) => r.inputs.pop(), `stops after move ${count - 1}`],
    ['an extra move', (r) => r.inputs.push(r.inputs[0]), 'already over'],
    ['the seed', (r) => (r.luck.seed = hashOf('x')), 'The seed is not'],
    ['the entropy', (r) => r.luck.entropy.pop(), 'The seed is not'],
    ['the secret', (r) => (r.luck.secret = hashOf('x')), 'does not match the hash'],
    ['a name', (r) => (r.players[0].name = 'Eve'), 'players, options, date or luck'],
    ['the players', (r) => r.players.pop(), 'not for 3 players'],
    [
      'the result',
      (r) => (r.result.scores[0] += 1),
      `the moves give the scores ${record.result.scores.join(', ')}.`,
    ],
    ['the rules version', (r) => (r.rulesVersion = 9), 'does not have version 9'],
  ])('%s', (_, alter, message) => {
    const copy = structuredClone(record);
    alter(copy);
    expect(replay(copy, [dots])).toMatchObject({
      ok: false,
      error: { message: expect.stringContaining(message) },
    });
  });

  test("a player's own bytes are found in the luck, and other bytes are missed", () => {
    expect(replay(record, [dots], { bytes: '00ff' }).ok).toBe(true);
    expect(replay(record, [dots], { bytes: '00fe' }).error.reason).toBe('bytes-missing');
  });

  test('a hash other than the one shown', () => {
    expect(replay(record, [dots], { commitment: hashOf('x') }).error.message).toContain('not the one shown');
  });
});

describe('reading a file', () => {
  const reversed = (_, item) =>
    item?.constructor === Object ? Object.fromEntries(Object.entries(item).reverse()) : item;

  test.each([
    ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)],
    ['tabs and reordered keys', Buffer.from(JSON.stringify(record, reversed, '\t'))],
    ...['2026-01-01T00:00:00Z', '2026-01-01 05:30:00+05:30', '2025-12-31T19:00:00.0000000-0500'].map(
      (startedAt) => [`the date as ${startedAt}`, Buffer.from(JSON.stringify({ ...record, startedAt }))],
    ),
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('a record re-saved with %s verifies the same', (_, bytes) => {
    expect(replay(readRecord(bytes).value, [dots]).value.seal).toBe(record.inputs.at(-1).check);
  });

  test.each([
    ['', 'empty'],
    [text.slice(0, 200), 'not valid JSON'],
    ['null', 'not a Tableside match record'],
    [JSON.stringify({ ...record, version: 2 }), 'Upgrade Tableside'],
    [JSON.stringify({ ...record, luck: { ...record.luck, seed: 'abc' } }), 'luck.seed'],
    [Buffer.from(text, 'latin1'), 'Save it as UTF-8'],
  ])('bad file %# is refused with its cause', (content, message) => {
    expect(readRecord(Buffer.from(content)).error.message).toContain(message);
  });
});

describe('the hash from the lobby', () => {
  const { commitment } = record.luck;
  const short = commitment.slice(0, 12);

  test.each([
    [short, undefined],
    [`${short}…`, undefined],
    [` "${short.toUpperCase()}..." `, undefined],
    [`${commitment.slice(0, 30)}\n${commitment.slice(30)}`, undefined],
    [short.slice(0, 11), 'hash-too-short'],
    ['…', 'hash-too-short'],
    [`${short}${commitment[12] === '0' ? '1' : '0'}`, 'other-hash'],
  ])('given as %j', (typed, reason) =>
    expect(replay(record, [dots], { commitment: typed }).error?.reason).toBe(reason),
  );
});
