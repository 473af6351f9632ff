import { expect, test } from 'vitest';
import * as z from 'zod';
import { illegal } from './game.ts';
import { parse, refusedAs } from './parse.ts';
import { failuresOf, problemsOf } from './result.ts';

const MESSAGES = { illegal: { held: '{name} holds {number}.' }, stale: { late: 'Too late.' } };

test.each([
  ['late', undefined, 'stale', 'Too late.'],
  ['held', { name: 'Ana', number: 0 }, 'illegal', 'Ana holds 0.'],
  ['held', { name: '{number} $& $1', number: 7 }, 'illegal', '{number} $& $1 holds 7.'],
])('the reason %s with %j is a whole problem', (reason, params, code, message) => {
  const error = { code, reason, params: params ?? {}, message };
  expect(problemsOf(MESSAGES)(reason, params)).toEqual(error);
  expect(failuresOf(MESSAGES)(reason, params)).toEqual({ ok: false, error });
});

test('a game may refuse with a sentence alone', () => {
  expect(illegal('No.')).toEqual({
    code: 'illegal',
    reason: 'refused',
    params: { detail: 'No.' },
    message: 'No.',
  });
});

test('malformed input says where, unless the schema has a problem of its own', () => {
  const own = problemsOf({ invalid: { odd: 'That is odd.' } })('odd');
  const schema = z.object({ count: z.int().refine((count) => count % 2 === 0, refusedAs(own)) });
  expect(parse(schema, { count: 1 }).error).toEqual(own);
  expect(parse(schema, { count: 'x' }).error).toMatchObject({
    code: 'invalid',
    reason: 'malformed',
    params: { path: 'count' },
    message: expect.stringMatching(/^count: /),
  });
});
